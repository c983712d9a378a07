speaker: marta
names:
  sourdough-starter: [levain, the mother]
