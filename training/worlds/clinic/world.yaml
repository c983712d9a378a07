robot: medibot
speaker: nurse_lena
names:
  bp_monitor: [blood pressure cuff, sphygmo]
  dr_okafor: [Ada, the doctor]
  centrifuge: [spinner]
