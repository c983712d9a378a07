speaker: Zoe
