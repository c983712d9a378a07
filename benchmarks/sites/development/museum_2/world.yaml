names:
  gallery-2: [the Long Room]
  gallery-4: [Whitcombe Wing]
  portrait: [the Duchess]
  vault: [strongroom]
