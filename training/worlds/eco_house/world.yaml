speaker: office
names:
  ashp: [heat pump]
  dhw-boost: [hot water boost]
