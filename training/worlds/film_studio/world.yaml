speaker: director
names:
  lead-actress: [Imogen, the star]
  gaffer: [Sparky, Raj]
  producer: [Marguerite]
  stage-b: [the castle set]
