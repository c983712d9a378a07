speaker: marcy
names: {clubhouse: [locker room]}
