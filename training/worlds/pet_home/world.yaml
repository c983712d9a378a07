speaker: Lounge
names: {Heat_Lamp: [tortoise lamp]}
