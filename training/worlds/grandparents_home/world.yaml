speaker: Grandma
