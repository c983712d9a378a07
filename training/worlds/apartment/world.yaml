speaker: dana
