(define (problem FrontThree) (:domain GreenKeeping)
 (:objects RoverA RoverB - Rover Green1 Green2 Green3 PuttingGreen - Green Fairway1 Fairway2 Fairway3 - Fairway Tee1 Tee2 - Tee
  Bunker1 Bunker2 Bunker3 - Bunker Clubhouse ProShop MaintShed - Building Moira Desmond Yuki - Person
  BagA BagB - GolfBag FlagR FlagY - Flag BallBasket HoleCutter - Gear Spr1 Spr2 Spr3 - Sprinkler Buggy1 Buggy2 Buggy3 - Buggy)
 (:init (RoverAt RoverA MaintShed) (RoverAt RoverB Fairway3)
  (StandsAt Moira MaintShed) (StandsAt Desmond Tee1) (StandsAt Yuki PuttingGreen)
  (GearAt BagA Clubhouse) (GearAt BagB ProShop) (Owns Desmond BagA) (Owns Yuki BagB) (Navy BagA) (Red BagB)
  (GearAt FlagR MaintShed) (GearAt FlagY Green2) (Red FlagR) (Yellow FlagY) (GearAt BallBasket ProShop) (GearAt HoleCutter Green3)
  (Covers Spr1 Green1) (Covers Spr2 Fairway2) (Covers Spr3 PuttingGreen) (Spraying Spr2)
  (Guards Bunker1 Green1) (Guards Bunker2 Fairway2) (Guards Bunker3 Green3) (Deep Bunker3) (SandSmooth Bunker1)
  (GrassShort Green1) (GrassShort Fairway1) (GrassShort Fairway3) (Cored Green3) (DivotFree Tee2) (PluggedIn Buggy1)
  (= (CutHeightMm RoverA) 12) (= (CutHeightMm RoverB) 20) (= (BatteryPct Buggy1) 90) (= (BatteryPct Buggy2) 15) (= (BatteryPct Buggy3) 45))
 (:goal (and)))
