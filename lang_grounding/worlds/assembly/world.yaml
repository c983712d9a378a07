robot: robot1
names:
  bookshelf: [bookcase]
tasks:
  hide: [in_jig, free, loaded]
navigation: {action: move, destination: to}
poses:
  timber_yard: {x: 0, y: 0}
  doorway: {x: 4, y: 0}
  workbench: {x: 8, y: 0}
  lathe_corner: {x: 8, y: -4}
  tool_rack: {x: 8, y: 4}
  supply_cupboard: {x: 4, y: 4}
