speaker: joyce
