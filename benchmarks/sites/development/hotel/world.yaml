names:
  suite-220: [honeymoon suite, the Admiral]
  bar: [the Anchor]
  luggage-store: [bell closet]
