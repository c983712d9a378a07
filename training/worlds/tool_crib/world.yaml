speaker: gus
names: {dti: [dial indicator], em-6mm: [6 mm end mill], em-10mm: [10 mm end mill], em-12mm: [12 mm end mill]}
