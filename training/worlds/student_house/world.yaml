speaker: dev
