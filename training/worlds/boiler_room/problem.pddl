(define (problem SchoolPlantRoom) (:domain BoilerHouseBMS)
  (:objects Boiler1 Boiler2 Boiler3 - Boiler DhwCylinder - Calorifier
    Gym Library AssemblyHall Classroom1 Classroom2 Classroom3 Classroom4 StaffRoom - HeatingZone
    PumpP1 PumpP2 PumpP3 PumpP4 - Pump PrimaryLoop UnderfloorLoop SolarLoop - Loop
    GasMainValve BypassValve DrainValve ValveV1 ValveV2 ValveV3 - Valve OldBlock NewBlock - Wing)
  (:init (IsFiring Boiler1) (InLockout Boiler3) (GasFired Boiler1) (GasFired Boiler2) (OilFired Boiler3)
    (IsOpen GasMainValve) (IsClosed BypassValve) (IsClosed DrainValve) (IsOpen ValveV1) (IsOpen ValveV2) (IsClosed ValveV3)
    (Isolates ValveV1 Boiler1) (Isolates ValveV2 DhwCylinder) (Isolates ValveV3 SolarLoop)
    (Serves PumpP1 OldBlock) (Serves PumpP2 NewBlock) (Serves PumpP3 NewBlock)
    (PartOf Library OldBlock) (PartOf AssemblyHall OldBlock) (PartOf Classroom1 OldBlock) (PartOf Classroom2 OldBlock)
    (PartOf Gym NewBlock) (PartOf Classroom3 NewBlock) (PartOf Classroom4 NewBlock) (PartOf StaffRoom NewBlock)
    (= (TempSetpoint Boiler1) 75) (= (TempSetpoint Boiler2) 70) (= (TempSetpoint Boiler3) 65) (= (TempSetpoint DhwCylinder) 55)
    (= (TempSetpoint Gym) 15) (= (TempSetpoint Library) 21) (= (TempSetpoint AssemblyHall) 17) (= (TempSetpoint StaffRoom) 24)
    (= (TempSetpoint Classroom1) 19) (= (TempSetpoint Classroom2) 20) (= (TempSetpoint Classroom3) 18) (= (TempSetpoint Classroom4) 22)
    (= (SpeedHz PumpP1) 35) (= (SpeedHz PumpP2) 48) (= (SpeedHz PumpP3) 25) (= (SpeedHz PumpP4) 30) (= (DesignSpeed) 40)
    (= (PressureBar PrimaryLoop) 1.5) (= (PressureBar UnderfloorLoop) 0.75) (= (PressureBar SolarLoop) 3)
    (= (RunHours Boiler1) 8200) (= (RunHours Boiler2) 3100) (= (RunHours Boiler3) 5600))
  (:goal (and)))
