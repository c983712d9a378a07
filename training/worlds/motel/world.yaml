speaker: frt_desk
names: {frt_desk: [front desk, lobby]}
