(define (problem highSeason) (:domain skiLodge)
  (:objects yeti - robot lounge bar bootRoom sauna terrace driveway frontDesk room101 room102 room201 - area
    skisA skisB skisC - skis jacketA jacketB gloves boots - clothing goggles firewood hotChocolate liftPass suitcase towel - item
    ingrid mrRossi instructor - guest orange white navy - tint)
  (:init (robotAt yeti frontDesk) (carries yeti towel) (guestAt ingrid lounge) (guestAt mrRossi room102) (guestAt instructor terrace)
    (itemAt skisA bootRoom) (itemAt skisB terrace) (itemAt skisC driveway) (tintOf skisA orange) (tintOf skisB white) (tintOf skisC white) (childSize skisC) (scratched skisB)
    (itemAt jacketA bar) (itemAt jacketB room201) (tintOf jacketA navy) (tintOf jacketB orange) (itemAt gloves lounge) (itemAt boots bootRoom)
    (itemAt goggles sauna) (itemAt firewood driveway) (itemAt hotChocolate bar) (itemAt liftPass frontDesk) (itemAt suitcase frontDesk)
    (fireLit bar) (windowOpen room101) (heated room201) (heated lounge))
  (:goal (and)))
