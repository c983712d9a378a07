speaker: Helen
