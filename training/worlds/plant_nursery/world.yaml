speaker: hilary
names: {geraniums: [pelargoniums]}
