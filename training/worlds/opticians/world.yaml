speaker: nadia
names: {fundus_camera: [retinal camera]}
