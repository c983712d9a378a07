(define (problem SundayVisit) (:domain GrandparentsHome)
  (:objects Parlour Kitchen Bedroom Conservatory Passage Lavatory - Room Armchair Bureau Nightstand DiningTable - Furniture
    Grandma Grandpa Imogen Alfie - Person
    PillBox1 PillBox2 - PillBox Glasses1 Glasses2 - Spectacles Soup WheatBag - Warmable
    WalkingStick Newspaper PhotoAlbum Shawl HearingAid KnittingBasket - Belonging Radio ReadingLamp ElectricBlanket - Appliance)
  (:init (RobotIsLocatedAt Passage)
    (IsReachableFrom Passage Parlour) (IsReachableFrom Parlour Passage) (IsReachableFrom Passage Kitchen) (IsReachableFrom Kitchen Passage) (IsReachableFrom Passage Bedroom) (IsReachableFrom Bedroom Passage)
    (IsReachableFrom Passage Lavatory) (IsReachableFrom Lavatory Passage) (IsReachableFrom Bedroom Lavatory) (IsReachableFrom Lavatory Bedroom) (IsReachableFrom Parlour Conservatory) (IsReachableFrom Conservatory Parlour) (IsReachableFrom Kitchen Conservatory) (IsReachableFrom Conservatory Kitchen)
    (IsReachableFrom Armchair Parlour) (IsReachableFrom Parlour Armchair) (IsReachableFrom Bureau Parlour) (IsReachableFrom Parlour Bureau) (IsReachableFrom Nightstand Bedroom) (IsReachableFrom Bedroom Nightstand) (IsReachableFrom DiningTable Kitchen) (IsReachableFrom Kitchen DiningTable)
    (FurnitureIsInRoom Armchair Parlour) (FurnitureIsInRoom Bureau Parlour) (FurnitureIsInRoom Nightstand Bedroom) (FurnitureIsInRoom DiningTable Kitchen)
    (PersonIsInRoom Grandma Parlour) (PersonIsInRoom Grandpa Conservatory) (PersonIsInRoom Imogen Kitchen) (PersonIsInRoom Alfie Bedroom)
    (ObjectIsLocatedAt PillBox1 DiningTable) (ObjectIsLocatedAt Soup DiningTable) (ObjectIsLocatedAt PillBox2 Nightstand) (ObjectIsLocatedAt HearingAid Nightstand) (ObjectIsLocatedAt Glasses2 Nightstand)
    (ObjectIsLocatedAt Glasses1 Bureau) (ObjectIsLocatedAt Newspaper Bureau) (ObjectIsLocatedAt PhotoAlbum Bureau) (ObjectIsLocatedAt Shawl Armchair) (ObjectIsLocatedAt WheatBag Armchair) (ObjectIsLocatedAt WalkingStick Passage) (ObjectIsLocatedAt KnittingBasket Passage)
    (IsLeftOf PillBox1 Soup) (IsBehind HearingAid PillBox2) (IsLeftOf Glasses2 PillBox2) (IsOnTopOf Glasses1 Newspaper) (IsUnderneath Newspaper Glasses1) (IsLeftOf PhotoAlbum Newspaper) (IsUnderneath WheatBag Shawl) (IsOnTopOf Shawl WheatBag) (IsBehind WalkingStick KnittingBasket)
    (IsOwnedBy Glasses1 Grandpa) (IsOwnedBy Glasses2 Grandma) (IsOwnedBy WalkingStick Grandpa) (IsOwnedBy HearingAid Grandpa) (IsOwnedBy Shawl Grandma) (MorningDose PillBox1) (EveningDose PillBox2)
    (ApplianceIsInRoom Radio Kitchen) (ApplianceIsInRoom ReadingLamp Parlour) (ApplianceIsInRoom ElectricBlanket Bedroom) (IsPoweredOn Radio) (IsPoweredOn ElectricBlanket)
    (= (RoomTemperature Parlour) 20) (= (RoomTemperature Kitchen) 19) (= (RoomTemperature Bedroom) 17) (= (RoomTemperature Conservatory) 24) (= (RoomTemperature Passage) 16) (= (RoomTemperature Lavatory) 16))
  (:goal (and)))
