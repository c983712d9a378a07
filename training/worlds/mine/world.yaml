robot: MOLE
speaker: BRONWYN
names:
  SHAFT-STN: [shaft station, the cage]
  GEOLOGIST: [Dr Varga]
