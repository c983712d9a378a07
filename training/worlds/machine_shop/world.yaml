robot: agv7
speaker: gus
names:
  vmc: [the Haas]
  foreman: [Walt]
