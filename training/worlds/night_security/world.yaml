speaker: marta
robot: sentry_1
names: {guard_hut: [gatehouse], cp_1: [checkpoint 1]}
