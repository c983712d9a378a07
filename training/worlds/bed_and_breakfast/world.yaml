speaker: kitch
robot: bot1
names: {lobby: [reception], bkfst_rm: [breakfast room]}
