(define (problem larchHouse)
  (:domain careAssistant)
  (:objects
    pip - helper
    nursesStation dayRoom diningRoom conservatory kitchenette linenRoom mainCorridor summerHouse - room
    bedroom1 bedroom2 bedroom3 - bedroom
    mrsOkafor mrDavies edith stanley - resident
    blanket1 blanket2 blanket3 - blanket
    jug1 jug2 - jug
    walkingFrame1 - walkingFrame
    readingGlasses newspaper slippers hearingAid jigsaw dominoes - belonging
    television radio heater - appliance)
  (:init
    (helperIn pip nursesStation) (trayFree pip)
    (opensOnto nursesStation dayRoom) (opensOnto dayRoom nursesStation)
    (opensOnto dayRoom conservatory) (opensOnto conservatory dayRoom)
    (opensOnto conservatory diningRoom) (opensOnto diningRoom conservatory)
    (opensOnto diningRoom kitchenette) (opensOnto kitchenette diningRoom)
    (opensOnto kitchenette mainCorridor) (opensOnto mainCorridor kitchenette)
    (opensOnto mainCorridor nursesStation) (opensOnto nursesStation mainCorridor)
    (opensOnto nursesStation linenRoom) (opensOnto linenRoom nursesStation)
    (opensOnto dayRoom diningRoom) (opensOnto diningRoom dayRoom)
    (opensOnto bedroom1 mainCorridor) (opensOnto mainCorridor bedroom1)
    (opensOnto mainCorridor bedroom2) (opensOnto bedroom2 mainCorridor)
    (opensOnto mainCorridor bedroom3) (opensOnto bedroom3 mainCorridor)
    ; summerHouse is across the gravel
    (hasTap kitchenette)
    (residentIn mrsOkafor bedroom1) (residentIn mrDavies conservatory)
    (residentIn edith dayRoom) (residentIn stanley bedroom3)
    (windowOpen bedroom1) (windowOpen conservatory) (windowOpen diningRoom)
    (applianceIn television dayRoom) (turnedOn television)
    (applianceIn radio diningRoom) (applianceIn heater conservatory)
    (isIn blanket1 linenRoom) (tartan blanket1)
    (isIn blanket2 dayRoom) (knitted blanket2)
    (isIn blanket3 bedroom2) (grey blanket3)
    (isIn jug1 diningRoom) (glass jug1)
    (isIn jug2 bedroom3) (plastic jug2)
    (isIn walkingFrame1 mainCorridor) (isIn readingGlasses diningRoom)
    (isIn newspaper nursesStation) (isIn slippers bedroom2)
    (isIn hearingAid nursesStation) (isIn jigsaw conservatory) (isIn dominoes summerHouse))
  (:goal (and)))
