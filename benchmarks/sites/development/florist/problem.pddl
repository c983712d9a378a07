(define (problem marketSquare)
  (:domain flowerShop)
  (:objects
    shopFloor till frontWindow pavement wrapBench workroom sink coldRoom backYard van compostHeap cellar - Area
    roses1 roses2 tulips peonies gypsophila eucalyptus - Bunch
    bridalBouquet funeralWreath tableCentrepiece - Arrangement
    orchid geranium hydrangea - PotPlant
    vaseA vaseB - Vase
    secateurs floralFoam weddingArch - Goods
    neonSign radio heater humidifier - Fixture
    red white yellow pink blue - Shade)
  (:init
    (botAt shopFloor) (gripperEmpty)
    (adjoins shopFloor till) (adjoins till shopFloor)
    (adjoins shopFloor frontWindow) (adjoins frontWindow shopFloor)
    (adjoins shopFloor pavement) (adjoins pavement shopFloor)
    (adjoins shopFloor coldRoom) (adjoins coldRoom shopFloor)
    (adjoins till wrapBench) (adjoins wrapBench till)
    (adjoins wrapBench workroom) (adjoins workroom wrapBench)
    (adjoins workroom coldRoom) (adjoins coldRoom workroom)
    (adjoins workroom sink) (adjoins sink workroom)
    (adjoins sink backYard) (adjoins backYard sink)
    (adjoins coldRoom backYard) (adjoins backYard coldRoom)
    (adjoins backYard van) (adjoins van backYard)
    (adjoins van pavement) (adjoins pavement van)
    (adjoins backYard compostHeap) (adjoins compostHeap backYard)
    (hasTap sink) (hasPaperRoll wrapBench)
    (keptIn roses1 coldRoom) (hasShade roses1 red) (keptIn roses2 shopFloor) (hasShade roses2 white)
    (keptIn tulips pavement) (hasShade tulips yellow) (isWilting tulips)
    (keptIn peonies van) (hasShade peonies pink) (keptIn gypsophila coldRoom) (isConditioned gypsophila)
    (keptIn eucalyptus backYard)
    (keptIn bridalBouquet coldRoom) (keptIn funeralWreath workroom)
    (keptIn tableCentrepiece wrapBench) (isPrepaid tableCentrepiece)
    (keptIn orchid frontWindow) (keptIn geranium pavement) (keptIn hydrangea shopFloor) (hasShade hydrangea blue)
    (keptIn vaseA frontWindow) (keptIn vaseB workroom) (isChipped vaseB)
    (keptIn secateurs till) (keptIn floralFoam backYard) (keptIn weddingArch cellar)
    (fittedIn neonSign frontWindow) (fittedIn radio workroom) (isOn radio)
    (fittedIn heater till) (isOn heater) (fittedIn humidifier coldRoom))
  (:goal (and)))
