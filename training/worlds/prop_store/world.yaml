speaker: dara
names: {stageLeft: [prompt side]}
