speaker: morag
robot: agv1
names: {whs_1: [dunnage]}
