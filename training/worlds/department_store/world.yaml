speaker: shopper
