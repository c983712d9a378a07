robot: rb01
speaker: mei
names:
  noc: [operations centre]
  psu: [power supply]
