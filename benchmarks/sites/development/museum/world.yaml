names:
  great-court: [the Rotunda]
  gallery-3: [Pemberton Wing]
  bronze-hare: [Hartley]
