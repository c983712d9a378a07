speaker: Haematologist
names:
  Reception: [front desk]
  Courier: [driver]
