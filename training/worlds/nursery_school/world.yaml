speaker: miss-hart
