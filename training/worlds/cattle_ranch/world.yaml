speaker: Wade
names: {NPasture: [north pasture], SPasture: [south pasture]}
