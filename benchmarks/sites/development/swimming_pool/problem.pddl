(define (problem victoriaBaths)
  (:domain leisureCentre)
  (:objects
    reception cafe showers equipmentStore plantRoom firstAidRoom sauna staffRoom viewingGallery - area
    mainPool teachingPool divingPool outdoorPool - pool
    mensChanging womensChanging familyChanging - changingRoom
    kickboard1 kickboard2 kickboard3 - kickboard
    wetsuit1 wetsuit2 - wetsuit
    longLaneRope shortLaneRope - laneRope
    rescueManikin defibrillator armbands wetFloorSign stopwatch poolNoodles galaBanner - gear
    saunaHeater patioHeater - heater)
  (:init
    (attendantNear reception) (basketSpare)
    (walkway reception cafe) (walkway cafe reception)
    (walkway reception staffRoom) (walkway staffRoom reception)
    (walkway reception mensChanging) (walkway mensChanging reception)
    (walkway reception womensChanging) (walkway womensChanging reception)
    (walkway reception familyChanging) (walkway familyChanging reception)
    (walkway mensChanging showers) (walkway showers mensChanging)
    (walkway womensChanging showers) (walkway showers womensChanging)
    (walkway familyChanging teachingPool) (walkway teachingPool familyChanging)
    (walkway showers mainPool) (walkway mainPool showers)
    (walkway showers sauna) (walkway sauna showers)
    (walkway mainPool teachingPool) (walkway teachingPool mainPool)
    (walkway mainPool divingPool) (walkway divingPool mainPool)
    (walkway divingPool equipmentStore) (walkway equipmentStore divingPool)
    (walkway equipmentStore plantRoom) (walkway plantRoom equipmentStore)
    (walkway plantRoom outdoorPool) (walkway outdoorPool plantRoom)
    (walkway outdoorPool cafe) (walkway cafe outdoorPool)
    (walkway mainPool firstAidRoom) (walkway firstAidRoom mainPool)
    (walkway firstAidRoom staffRoom) (walkway staffRoom firstAidRoom)
    ;; no lift to the viewingGallery
    (rinseTapAt showers) (covered outdoorPool) (locked womensChanging) (mopped staffRoom)
    (fittedIn saunaHeater sauna) (fittedIn patioHeater outdoorPool) (running patioHeater)
    (restsAt kickboard1 teachingPool) (green kickboard1)
    (restsAt kickboard2 equipmentStore) (orange kickboard2)
    (restsAt kickboard3 mainPool) (purple kickboard3) (cracked kickboard3)
    (restsAt wetsuit1 familyChanging) (small wetsuit1)
    (restsAt wetsuit2 outdoorPool) (large wetsuit2)
    (restsAt longLaneRope plantRoom) (restsAt shortLaneRope divingPool)
    (restsAt rescueManikin equipmentStore) (restsAt defibrillator firstAidRoom)
    (restsAt armbands reception) (restsAt wetFloorSign cafe) (restsAt stopwatch staffRoom)
    (restsAt poolNoodles teachingPool) (restsAt galaBanner viewingGallery))
  (:goal (and)))
