speaker: dana
names: {den: [family room]}
