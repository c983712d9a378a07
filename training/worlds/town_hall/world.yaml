robot: beadle
speaker: clerk
