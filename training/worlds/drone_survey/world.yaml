speaker: home-pad
robot: uav1
names: {wtg-1: [turbine 1]}
