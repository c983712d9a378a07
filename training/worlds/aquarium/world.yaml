robot: FINN
