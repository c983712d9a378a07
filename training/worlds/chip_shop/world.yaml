speaker: Counter
