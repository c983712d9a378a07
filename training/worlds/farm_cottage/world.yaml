speaker: maud
names: {back_kitchen: [scullery]}
