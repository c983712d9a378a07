speaker: open_plan
names: {open_plan: [main office]}
