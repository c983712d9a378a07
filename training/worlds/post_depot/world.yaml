robot: sorty
speaker: gwen
names:
  oluwaseun: [Seun]
