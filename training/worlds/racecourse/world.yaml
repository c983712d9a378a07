speaker: weighing_rm
names: {parade_ring: [paddock]}
