speaker: StaffRoom
names: {DhwCylinder: [hot water cylinder]}
