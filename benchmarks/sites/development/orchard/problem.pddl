(define (problem HomeFarm)
  (:domain OrchardCarrier)
  (:objects
    Mule - Vehicle
    Row1 Row2 Row3 Row4 - Row
    PackingShed ToolShed - Shed
    Yard ColdStore FarmShop Headland Pond CompostHeap FarMeadow - Waypoint
    Crate1 Crate2 Crate3 Crate4 - Crate
    TallLadder ShortLadder - Ladder
    Chainsaw FertiliserSack BirdNetting DieselCan BeeHive - Cargo
    UpperSprinkler LowerSprinkler - Sprinkler
    RoadGate PaddockGate - Gate)
  (:init
    (VehicleAt Mule Yard) (BedClear Mule)
    (Track Yard Row1) (Track Row1 Yard)
    (Track Row1 Headland) (Track Headland Row1)
    (Track Headland Row2) (Track Row2 Headland)
    (Track Row2 Yard) (Track Yard Row2)
    (Track Yard PackingShed) (Track PackingShed Yard)
    (Track PackingShed ColdStore) (Track ColdStore PackingShed)
    (Track ColdStore FarmShop) (Track FarmShop ColdStore)
    (Track FarmShop Yard) (Track Yard FarmShop)
    (Track Yard ToolShed) (Track ToolShed Yard)
    (Track Headland Row3) (Track Row3 Headland)
    (Track Row3 Pond) (Track Pond Row3)
    (Track Pond Row4) (Track Row4 Pond)
    (Track Row4 CompostHeap) (Track CompostHeap Row4)
    (Track CompostHeap ToolShed) (Track ToolShed CompostHeap)
    ; FarMeadow: footbridge too narrow
    (HasScale PackingShed)
    (IsMowed Row4)
    (SprinklerAt UpperSprinkler Row1) (IsOn UpperSprinkler)
    (SprinklerAt LowerSprinkler Row4)
    (GateAt RoadGate FarmShop) (IsOpen RoadGate)
    (GateAt PaddockGate Pond)
    (CargoAt Crate1 Row1) (HoldsApples Crate1)
    (CargoAt Crate2 Row3) (HoldsPears Crate2)
    (CargoAt Crate3 Headland) (HoldsPlums Crate3) (IsBruised Crate3)
    (CargoAt Crate4 PackingShed) (IsEmpty Crate4)
    (CargoAt TallLadder Row2) (CargoAt ShortLadder ToolShed)
    (CargoAt Chainsaw ToolShed) (CargoAt FertiliserSack Yard)
    (CargoAt BirdNetting Row4) (CargoAt DieselCan FarmShop) (CargoAt BeeHive FarMeadow))
  (:goal (and)))
