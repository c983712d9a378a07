names:
  Headland: [top end]
  ColdStore: [the chiller]
  Row3: [Grandad's row]
