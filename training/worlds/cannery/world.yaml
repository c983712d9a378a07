robot: agv1
speaker: maint
names: {whse: [warehouse]}
