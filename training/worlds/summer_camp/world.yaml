speaker: tasha
