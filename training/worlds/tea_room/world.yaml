speaker: nell
names: {scullery: [back kitchen]}
