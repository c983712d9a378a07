# pyrobosim's categories. It reads this one file for both locations and objects.
furniture:
  footprint: {type: box, dims: [1.1, 0.7], height: 0.5}
  nav_poses:
    - position: {x: 0.0, y: -0.7}
      rotation_eul: {yaw: 1.57}
  locations:
    - name: top
      footprint: {type: parent, padding: 0.04}
thing:
  footprint: {type: circle, radius: 0.06}
