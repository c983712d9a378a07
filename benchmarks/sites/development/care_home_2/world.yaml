names:
  dayRoom: [lounge]
  conservatory: [sun room]
  mrDavies: [Gwyn]
  walkingFrame1: [zimmer]
