speaker: main_hall
names: {pa_system: [tannoy]}
