speaker: YardOffice
names:
  MaryRose: [the old girl, Pete's boat]
  Chandlery: [shop, stores]
  Generator: [genny]
