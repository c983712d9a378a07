(define (problem MorningRound) (:domain AnimalShelter)
 (:objects Reception DogWing CatWing CatWingIsolation Laundry - Area
  Cage1 Cage2 Cage3 Cage4 Cage5 Cage6 Cage7 Cage8 - Cage
  Max LittleMax Juno - Dog Pickle Mabel Soot - Cat Clover - Rabbit
  RedBlanket BlueBlanket GreenBlanket - Blanket ShortLead LongLead - Lead Carrier CatCarrier - Supply
  Priya Owen Greta - Volunteer Black Brown Ginger White - Coat)
 (:init (RobotAt Reception)
  (CageIn Cage1 DogWing) (CageIn Cage2 DogWing) (CageIn Cage3 DogWing) (CageIn Cage4 DogWing) (CageIn Cage5 CatWing) (CageIn Cage6 CatWing) (CageIn Cage7 CatWingIsolation) (CageIn Cage8 Reception)
  (HousedIn Max Cage1) (HousedIn LittleMax Cage2) (HousedIn Juno Cage3) (Vacant Cage4) (HousedIn Pickle Cage5) (HousedIn Mabel Cage6) (HousedIn Soot Cage7) (HousedIn Clover Cage8)
  (HasCoat Max Black) (HasCoat LittleMax Brown) (HasCoat Juno Brown) (HasCoat Pickle Ginger) (HasCoat Mabel Black) (HasCoat Soot Black) (HasCoat Clover White)
  (FosteredBy Juno Owen) (FosteredBy Pickle Greta) (FosteredBy Soot Greta)
  (WorksIn Priya Reception) (WorksIn Owen DogWing) (WorksIn Greta Laundry)
  (Fed Max) (Fed Juno) (Fed Pickle) (Brushed Juno) (Brushed Mabel)
  (Soiled Cage2) (Soiled Cage4) (Soiled Cage6)
  (Latched Cage1) (Latched Cage2) (Latched Cage3) (Latched Cage5) (Latched Cage6) (Latched Cage7) (Latched Cage8)
  (BowlFull Cage1) (BowlFull Cage2) (BowlFull Cage6) (BowlFull Cage8) (HeatLampOn Cage2) (HeatLampOn Cage7)
  (SupplyAt RedBlanket Laundry) (SupplyAt BlueBlanket Laundry) (SupplyAt GreenBlanket CatWing) (SupplyAt ShortLead Reception) (SupplyAt LongLead DogWing) (SupplyAt Carrier Reception) (SupplyAt CatCarrier CatWingIsolation)
  (= (Age Max) 9) (= (Age LittleMax) 1) (= (Age Juno) 4) (= (Age Pickle) 3) (= (Age Mabel) 14) (= (Age Soot) 2) (= (Age Clover) 5)
  (= (Weight Max) 31) (= (Weight LittleMax) 7) (= (Weight Juno) 22) (= (Weight Pickle) 6) (= (Weight Mabel) 4) (= (Weight Soot) 3) (= (Weight Clover) 2))
 (:goal (and)))
