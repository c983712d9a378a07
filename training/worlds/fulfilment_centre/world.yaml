speaker: PRIYA
robot: AMR_07
names: {PROB_SOLVE: [problem solve]}
