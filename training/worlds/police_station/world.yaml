speaker: sgtHale
names: {evidenceStore: [property store]}
