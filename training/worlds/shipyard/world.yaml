speaker: dougie
names: {fab_shop: [fabrication shop]}
