robot: robot1
speaker: resident
names:
  living_room: [lounge]
  study: [home office]
navigation:
  action: move
  destination: to
frame: map
poses:
  bathroom: {x: 5, y: 10}
  bedroom: {x: 0, y: 5}
  hall: {x: 5, y: 5}
  study: {x: 10, y: 5}
  kitchen: {x: 0, y: 0}
  dining_room: {x: 5, y: 0}
  living_room: {x: 10, y: 0}
  counter: {x: -1.2, y: 1.3}
  sink: {x: -1.2, y: -1.3}
  fridge: {x: 1.2, y: -1.3}
  dining_table: {x: 5, y: -1.3}
  sofa: {x: 8.8, y: -1.3}
  resident: {x: 11.2, y: -1.3}
  desk: {x: 11.2, y: 6.3}
  bookshelf: {x: 8.8, y: 6.3}
  nightstand: {x: -1.2, y: 6.3}
  wardrobe: {x: -1.2, y: 3.7}
  shoe_rack: {x: 3.8, y: 6.3}
  bathtub: {x: 5, y: 11.3}
