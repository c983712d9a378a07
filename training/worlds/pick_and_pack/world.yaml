robot: r1
speaker: bench
names: {torch: [flashlight]}
