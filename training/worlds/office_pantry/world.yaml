speaker: amara
robot: pb1
names: {cntr: [counter]}
