robot: robot1
names:
  sofa: [couch]
  bin: [trash can]
routes:
  headings: [north, east, south, west]
  corridor: corridor
  facing: facing
  attributes: [floor]
  landmarks: [stands_at]
tasks:
  hide: [hand_empty, floor]
navigation:
  action: [move, face]
  destination: to
poses:
  office: {x: 0, y: 12}
  junction_1: {x: 3, y: 12}
  junction_2: {x: 6, y: 12}
  junction_3: {x: 9, y: 12}
  library: {x: 12, y: 12}
  junction_4: {x: 3, y: 9}
  lounge: {x: 6, y: 9}
  junction_5: {x: 9, y: 9}
  junction_6: {x: 12, y: 9}
  workshop: {x: 15, y: 9}
  entrance: {x: 0, y: 6}
  junction_7: {x: 3, y: 6}
  junction_8: {x: 6, y: 6}
  junction_9: {x: 9, y: 6}
  junction_10: {x: 12, y: 6}
  junction_11: {x: 3, y: 3}
  junction_12: {x: 6, y: 3}
  junction_13: {x: 12, y: 3}
  storeroom: {x: 0, y: 0}
  junction_14: {x: 3, y: 0}
  junction_15: {x: 6, y: 0}
  junction_16: {x: 9, y: 0}
  junction_17: {x: 12, y: 0}
  kitchen: {x: 15, y: 0}
