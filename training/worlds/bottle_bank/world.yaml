speaker: dot
names: {cabin: [portakabin]}
