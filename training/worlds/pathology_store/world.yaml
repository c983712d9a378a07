speaker: Kwame
names: {SpecRecep: [specimen reception], FlamStore: [flammables store]}
