speaker: keisha
names: {desk: [front desk]}
