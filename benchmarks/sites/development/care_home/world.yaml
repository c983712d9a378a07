names:
  nurses-stn: [nurses' station, the desk]
  day-room: [lounge]
  mrs-okafor: [Grace]
  mr-pryce: [Dai]
  miss-lindley: [Edith]
