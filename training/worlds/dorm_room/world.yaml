speaker: jin
names: {bkpk: [backpack], spkr: [speaker]}
