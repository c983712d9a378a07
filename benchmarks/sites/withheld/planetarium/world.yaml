speaker: presenter
names:
  foyer: [lobby]
  dome: [auditorium]
