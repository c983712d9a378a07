speaker: gordon
names: {cutting-block: [block]}
