robot: auv_red
names: {txp_a: [transponder A], txp_b: [transponder B]}
