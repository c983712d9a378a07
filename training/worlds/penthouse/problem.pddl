(define (problem Evening) (:domain PenthouseButler)
 (:objects Foyer Salon Terrace Study MasterSuite - Zone Bar Desk Nightstand CoffeeTable - Surface Celeste Anton MrOkafor - Resident
  Glass1 Glass2 Glass3 - Glass Champagne WhiteWine RedWine - Bottle Tablet1 Tablet2 - Tablet Phone - Gadget Sunglasses Cushion - Portable
  Blind1 Blind2 Blind3 - Blind FrontDoor TerraceDoor - Door)
 (:init (ButlerAt Foyer) (SurfaceIn Bar Salon) (SurfaceIn CoffeeTable Salon) (SurfaceIn Desk Study) (SurfaceIn Nightstand MasterSuite)
  (BlindIn Blind1 Salon) (BlindIn Blind2 Study) (BlindIn Blind3 MasterSuite) (IsRaised Blind1) (IsLocked FrontDoor) (IsIlluminated Salon)
  (LocatedAt Glass1 Bar) (LocatedAt Glass2 Desk) (LocatedAt Glass3 Terrace) (LocatedAt Champagne Bar) (LocatedAt WhiteWine CoffeeTable) (LocatedAt RedWine Terrace)
  (LocatedAt Tablet1 Desk) (LocatedAt Tablet2 Nightstand) (LocatedAt Phone CoffeeTable) (LocatedAt Sunglasses Terrace) (LocatedAt Cushion Salon))
 (:goal (and)))
