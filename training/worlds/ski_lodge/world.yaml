robot: yeti
speaker: ingrid
