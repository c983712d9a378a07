names:
  snug: [living room]
  kit: [kitchen]
  imm_htr: [immersion heater]
