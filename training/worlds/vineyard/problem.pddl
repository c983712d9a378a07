(define (problem lateSeason) (:domain vineyardScout)
  (:objects row1 row2 row3 row4 row5 row6 - VineRow crushPad toolShed headlandWp1 headlandWp2 - Yard
    lug1 lug2 lug3 lug4 - Lug agronomist winemaker foreman - Person
    sulphur copper seaweedFeed - Treatment merlot chardonnay pinotNoir riesling - Variety
    dripUpper dripMiddle dripLower - DripValve roadGate deerGate - Gate)
  (:init (robotAt toolShed) (lugAt lug1 row1) (lugAt lug2 row3) (lugAt lug3 row5) (onDeck lug4) (isFull lug1) (isFull lug2)
    (personAt agronomist headlandWp1) (personAt winemaker crushPad) (personAt foreman row4)
    (plantedWith row1 merlot) (plantedWith row2 merlot) (plantedWith row3 chardonnay) (plantedWith row4 chardonnay) (plantedWith row5 pinotNoir) (plantedWith row6 riesling)
    (showsMildew row2) (showsMildew row5) (interRowMown row1) (interRowMown row2) (interRowMown row3) (brixMeasured row3)
    (serves dripUpper row1) (serves dripUpper row2) (serves dripMiddle row3) (serves dripMiddle row4) (serves dripLower row5) (serves dripLower row6)
    (isIrrigating dripMiddle) (gateOpen deerGate)
    (= (flowRate dripUpper) 4) (= (flowRate dripMiddle) 8) (= (flowRate dripLower) 6)
    (= (netWeight lug1) 17) (= (netWeight lug2) 21) (= (netWeight lug3) 0) (= (netWeight lug4) 0))
  (:goal (and)))
