(define (problem VillaSummer) (:domain VillaAutomation)
  (:objects Basement GroundFloor UpperFloor - Level
    Salon MasterSuite GuestRoom WineCellar Terrace Garden - Area
    Chandelier MasterLight GuestLight CellarLight TerraceLanterns PoolLight - Luminaire
    SalonAC MasterAC GuestAC - AirCon PoolPump FountainPump - Pump
    SalonShutterEast SalonShutterWest MasterShutter GuestShutter - Shutter
    GarageDoor1 GarageDoor2 GarageDoor3 - GarageDoor DrivewayGate - Gate
    LawnSprinklerValve RoseDripValve - Valve MainEntrance CellarDoor TerraceDoor - LockUnit
    Cool Heat Dry - HvacMode)
  (:init (OnLevel Salon GroundFloor) (OnLevel Terrace GroundFloor) (OnLevel MasterSuite UpperFloor) (OnLevel GuestRoom UpperFloor) (OnLevel WineCellar Basement)
    (InstalledIn Chandelier Salon) (InstalledIn MasterLight MasterSuite) (InstalledIn GuestLight GuestRoom) (InstalledIn CellarLight WineCellar) (InstalledIn TerraceLanterns Terrace) (InstalledIn PoolLight Garden)
    (InstalledIn SalonAC Salon) (InstalledIn MasterAC MasterSuite) (InstalledIn GuestAC GuestRoom) (InstalledIn PoolPump Garden) (InstalledIn FountainPump Terrace)
    (InstalledIn SalonShutterEast Salon) (InstalledIn SalonShutterWest Salon) (InstalledIn MasterShutter MasterSuite) (InstalledIn GuestShutter GuestRoom)
    (InstalledIn LawnSprinklerValve Garden) (InstalledIn RoseDripValve Garden) (InstalledIn CellarDoor WineCellar) (InstalledIn TerraceDoor Terrace)
    (PoweredOn Chandelier) (PoweredOff MasterLight) (PoweredOn GuestLight) (PoweredOn CellarLight) (PoweredOff TerraceLanterns) (PoweredOff PoolLight)
    (PoweredOn SalonAC) (PoweredOff MasterAC) (PoweredOff GuestAC) (PoweredOn PoolPump) (PoweredOff FountainPump)
    (IsOpen SalonShutterEast) (IsClosed SalonShutterWest) (IsOpen MasterShutter) (IsClosed GuestShutter)
    (IsClosed GarageDoor1) (IsOpen GarageDoor2) (IsClosed GarageDoor3) (IsClosed DrivewayGate) (IsOpen LawnSprinklerValve) (IsClosed RoseDripValve)
    (IsLocked MainEntrance) (IsLocked CellarDoor) (IsUnlocked TerraceDoor)
    (CurrentMode SalonAC Cool) (CurrentMode MasterAC Cool) (CurrentMode GuestAC Heat)
    (= (SetPoint SalonAC) 23) (= (SetPoint MasterAC) 20) (= (SetPoint GuestAC) 26))
  (:goal (and)))
