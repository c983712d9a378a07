speaker: marcy
names: {kiosk: [concessions]}
