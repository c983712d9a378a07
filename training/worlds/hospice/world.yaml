speaker: nurses_base
