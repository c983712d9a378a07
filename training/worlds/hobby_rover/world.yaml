speaker: patio
names: {rov: [rover], veg_bed: [vegetable patch]}
