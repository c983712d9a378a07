speaker: maureen
names: {kit: [kitchen], cls1: [class 1], cls2: [class 2]}
