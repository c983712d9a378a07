speaker: entrance_hall
robot: sb1
names: {marquee: [tent]}
