names:
  rd-1: [road 1, number one road]
  rd-2: [road 2, number two road]
  mess-rm: [mess room, the bothy]
  ctrl-office: [control office, control]
  shunter-08: [the gronk]
