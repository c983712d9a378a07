speaker: Shannon
