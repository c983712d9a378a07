speaker: rosa
