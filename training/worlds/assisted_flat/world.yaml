speaker: WALTER
names: {JOANNE: [my daughter]}
