robot: ugv1
speaker: reyes
names:
  thermal_cam: [TIC]
  crowbar: [halligan]
