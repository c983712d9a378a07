speaker: priya
names: {apron: [ramp]}
