speaker: juno
names: {main-curtain: [tabs]}
