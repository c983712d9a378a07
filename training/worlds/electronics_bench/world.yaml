robot: arm1
names: {dmm: [multimeter], mcu: [microcontroller]}
