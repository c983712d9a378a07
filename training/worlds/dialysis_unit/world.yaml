speaker: imelda
names: {hd_1: [machine 1], hd_2: [machine 2], hd_3: [machine 3]}
