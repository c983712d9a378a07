speaker: sitting-room
names: {susan: [my daughter], colin: [my son]}
