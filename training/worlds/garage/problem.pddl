(define (problem saturdayJobs) (:domain autoShop)
  (:objects Bay1 Bay2 Bay3 Forecourt PartsRoom Office BreakRoom - Spot
    Sedan1 Sedan2 PickupTruck Minivan - Car
    Wrench10mm Wrench13mm - Wrench Tire1 Tire2 Tire3 - Tire Mug1 Mug2 - Mug
    Screwdriver CarJack JumperCables Flashlight OilFilter - Part
    Workbench ToolChest TireRack PartsShelf ScrapBin OfficeDesk Sink - Storage
    RollerDoor1 RollerDoor2 SideDoor - Door Red Silver White - Paint)
  (:init (botAt Bay1)
    (parkedAt Sedan1 Bay1) (parkedAt Sedan2 Forecourt) (parkedAt PickupTruck Bay2) (parkedAt Minivan Bay3)
    (bodyColor Sedan1 Red) (bodyColor Sedan2 Silver) (bodyColor PickupTruck Red) (bodyColor Minivan White)
    (storageAt Workbench Bay1) (storageAt ToolChest Bay2) (storageAt TireRack PartsRoom) (storageAt PartsShelf PartsRoom)
    (storageAt ScrapBin Forecourt) (storageAt OfficeDesk Office) (storageAt Sink BreakRoom)
    (storedIn Wrench10mm Workbench) (storedIn Wrench13mm ToolChest) (storedIn Tire1 TireRack) (storedIn Tire2 TireRack) (storedIn Tire3 Workbench)
    (isNew Tire1) (isNew Tire2) (isWorn Tire3) (storedIn Mug1 Workbench) (storedIn Mug2 OfficeDesk)
    (isHolding Screwdriver) (storedIn CarJack PartsShelf) (storedIn JumperCables ToolChest) (storedIn Flashlight OfficeDesk) (storedIn OilFilter PartsShelf)
    (doorAt RollerDoor1 Bay1) (doorAt RollerDoor2 Bay2) (doorAt SideDoor Office) (isOpen RollerDoor1) (isClosed RollerDoor2) (isClosed SideDoor)
    (isDirty Sedan1) (isDirty PickupTruck) (isDirty Minivan) (isLocked Sedan2) (isLocked Minivan) (tiresInflated Sedan2))
  (:goal (and)))
