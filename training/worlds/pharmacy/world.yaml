speaker: pharmacist-noor
names:
  narcotics-safe: [CD cabinet]
  paracetamol: [acetaminophen]
