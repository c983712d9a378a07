speaker: Moira
robot: RoverA
names: {MaintShed: [the sheds]}
