speaker: guest
