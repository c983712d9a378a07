speaker: commander
names: {gpr: [ground penetrating radar]}
