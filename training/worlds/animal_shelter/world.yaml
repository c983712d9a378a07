speaker: Priya
names: {Reception: [front desk]}
