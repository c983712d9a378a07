robot: hob
speaker: fiona
