robot: FF1
speaker: FLT-ENG
names:
  CDR: [commander, Yuki]
  MED-OFF: [doc, Anders]
  HAB: [crew quarters]
