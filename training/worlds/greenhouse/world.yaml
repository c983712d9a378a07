robot: sprout
speaker: ines
names:
  can1: [watering can]
  can2: [watering can]
  gl1: [grow light 1]
  gl2: [grow light 2]
