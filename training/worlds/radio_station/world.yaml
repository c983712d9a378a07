robot: Marconi
speaker: Priya
names:
  HeadphonesA: [cans]
  HeadphonesB: [cans]
