speaker: GUS
names: {DUST_EXTR: [dust extractor]}
