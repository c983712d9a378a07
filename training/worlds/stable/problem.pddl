(define (problem morningYard) (:domain yardWork)
  (:objects hob - helper yard paddock arena tackRoom hayBarn - place stall1 stall2 stall3 - stall
    biscuit thunder willow pepper - horse saddleA saddleB - saddle rug1 rug2 - rug
    bridle halter helmet pitchfork hayNet wheelbarrow - gear fiona callum vet - rider
    paddockGate arenaGate - gate trough1 trough2 - trough chestnut black grey brown green navy - shade)
  (:init (helperAt hob yard) (pathTo yard paddock) (pathTo yard arena) (pathTo yard tackRoom) (pathTo yard hayBarn)
    (pathTo yard stall1) (pathTo yard stall2) (pathTo yard stall3)
    (horseAt biscuit stall1) (horseAt thunder stall2) (horseAt willow paddock) (horseAt pepper arena)
    (coat biscuit chestnut) (coat thunder black) (coat willow grey) (coat pepper grey) (isLame willow) (owns callum thunder) (owns fiona biscuit)
    (gearAt saddleA tackRoom) (wears pepper saddleB) (tint saddleA brown) (tint saddleB black)
    (gearAt rug1 tackRoom) (wears willow rug2) (tint rug1 green) (tint rug2 navy)
    (gearAt bridle tackRoom) (carries hob halter) (gearAt helmet tackRoom) (gearAt pitchfork hayBarn) (gearAt hayNet hayBarn) (gearAt wheelbarrow stall3)
    (riderAt fiona yard) (riderAt callum arena) (riderAt vet stall3) (gateOf paddockGate paddock) (gateOf arenaGate arena) (isShut arenaGate)
    (troughAt trough1 paddock) (troughAt trough2 yard) (isEmpty trough1) (isSoiled stall1) (isSoiled stall2))
  (:goal (and)))
