names:
  teachingPool: [the puddle, baby pool]
  divingPool: [the pit]
  equipmentStore: [the cage]
  rescueManikin: [Dead Fred]
