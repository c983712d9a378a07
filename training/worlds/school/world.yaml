robot: pip
speaker: mrsgreen
names:
  principal: [head, Ms Whitlock]
  class4b: [Otters]
  mrdiaz: [coach]
