names:
  SEC: [security, central search]
  LNF: [lost and found, lost property]
  ARR-HALL: [arrivals]
  FOOD-CT: [food court]
  SORT-HALL: [the dungeon]
