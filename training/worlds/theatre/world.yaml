speaker: bea
names:
  main-curtain: [tabs]
  skull: [Yorick]
