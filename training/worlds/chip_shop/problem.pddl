(define (problem FridayTeatime) (:domain ChipShop)
  (:objects Sprat - Bot
    Counter FryRange PrepRm ColdStore BackYard SitIn Passage - Zone
    Fryer1 Fryer2 - Fryer Extractor PieWarmer NeonSign - Appliance
    BackDoor ServingHatch - Opening
    Tub1 Tub2 Tub3 - Tub Order21 Order22 Order23 - Order MarisPipers KingEdwards - Spuds
    Cod Haddock Vinegar ChipForks - Goods)
  (:init (BotIn Sprat Passage)
    (Adjoins Counter FryRange) (Adjoins FryRange Counter) (Adjoins Counter SitIn) (Adjoins SitIn Counter)
    (Adjoins FryRange PrepRm) (Adjoins PrepRm FryRange) (Adjoins PrepRm ColdStore) (Adjoins ColdStore PrepRm)
    (Adjoins Passage Counter) (Adjoins Counter Passage) (Adjoins Passage SitIn) (Adjoins SitIn Passage)
    (Adjoins Passage PrepRm) (Adjoins PrepRm Passage) (Adjoins Passage BackYard) (Adjoins BackYard Passage)
    (Adjoins BackYard ColdStore) (Adjoins ColdStore BackYard)
    (InstalledIn Fryer1 FryRange) (InstalledIn Fryer2 FryRange) (InstalledIn Extractor FryRange) (InstalledIn PieWarmer Counter) (InstalledIn NeonSign SitIn)
    (InstalledIn BackDoor Passage) (InstalledIn ServingHatch Counter)
    (IsOn Fryer1) (IsOff Fryer2) (IsOff Extractor) (IsOn PieWarmer) (IsOn NeonSign) (IsOpen BackDoor) (IsShut ServingHatch)
    (OfPeas Tub1) (OfCurry Tub2) (OfBatter Tub3) (StoredIn Tub1 ColdStore) (StoredIn Tub2 Passage) (StoredIn Tub3 PrepRm)
    (StoredIn Order21 FryRange) (StoredIn Order22 FryRange) (StoredIn Order23 Counter)
    (StoredIn MarisPipers BackYard) (StoredIn KingEdwards PrepRm) (StoredIn Cod ColdStore) (StoredIn Haddock BackYard)
    (StoredIn Vinegar SitIn) (StoredIn ChipForks Passage)
    (= (OilTemp Fryer1) 175) (= (OilTemp Fryer2) 150))
  (:goal (and)))
