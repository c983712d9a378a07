names:
  fv1: [fermenter 1]
  fv2: [fermenter 2]
  fv3: [fermenter 3, Big Bertha]
  bbt1: [bright tank]
