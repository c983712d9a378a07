(define (problem DayShift) (:domain BloodBank)
  (:objects Runner - Robot
    Reception DonorRoom ProcessingLab TestingLab ColdRoom IrradiationRoom DispatchBay - Location
    RedCells101 RedCells102 RedCells103 RedCells104 - RedCellUnit
    Plasma201 Plasma202 Plasma203 - PlasmaUnit Platelets301 Platelets302 - PlateletUnit
    Nurse Courier Haematologist - Staff
    LargeCentrifuge SmallCentrifuge Agitator Analyser - Device
    ONegative APositive BPositive - BloodGroup TraumaPatient MaternityPatient - Patient
    Slow Moderate Fast Turbo - Speed)
  (:init (RobotAt Runner Reception) (GripperEmpty Runner)
    (Linked Reception DonorRoom) (Linked DonorRoom Reception) (Linked Reception TestingLab) (Linked TestingLab Reception)
    (Linked DonorRoom ProcessingLab) (Linked ProcessingLab DonorRoom) (Linked TestingLab ProcessingLab) (Linked ProcessingLab TestingLab)
    (Linked ProcessingLab ColdRoom) (Linked ColdRoom ProcessingLab) (Linked ColdRoom DispatchBay) (Linked DispatchBay ColdRoom)
    (Linked DispatchBay Reception) (Linked Reception DispatchBay) (Linked ProcessingLab IrradiationRoom) (Linked IrradiationRoom ProcessingLab)
    (UnitAt RedCells101 ColdRoom) (UnitAt RedCells102 ColdRoom) (UnitAt RedCells103 DonorRoom) (UnitAt RedCells104 TestingLab)
    (UnitAt Plasma201 ColdRoom) (UnitAt Plasma202 ProcessingLab) (UnitAt Plasma203 DispatchBay)
    (UnitAt Platelets301 ProcessingLab) (UnitAt Platelets302 IrradiationRoom)
    (HasGroup RedCells101 ONegative) (HasGroup RedCells102 APositive) (HasGroup RedCells103 APositive) (HasGroup RedCells104 BPositive)
    (HasGroup Plasma201 APositive) (HasGroup Plasma202 BPositive) (HasGroup Plasma203 APositive)
    (HasGroup Platelets301 APositive) (HasGroup Platelets302 BPositive)
    (ReservedFor RedCells102 TraumaPatient) (ReservedFor Plasma201 MaternityPatient)
    (IsExpired Plasma203) (IsUrgent Platelets301) (IsIrradiated Platelets302) (IsQuarantined RedCells104)
    (IsLabelled RedCells101) (IsLabelled Platelets301)
    (StaffAt Nurse DonorRoom) (StaffAt Courier DispatchBay) (StaffAt Haematologist TestingLab)
    (DeviceAt LargeCentrifuge ProcessingLab) (DeviceAt SmallCentrifuge TestingLab) (DeviceAt Agitator IrradiationRoom) (DeviceAt Analyser TestingLab)
    (IsRunning Agitator) (IsRunning SmallCentrifuge) (HasIrradiator IrradiationRoom)
    (SpeedSetting LargeCentrifuge Moderate) (SpeedSetting SmallCentrifuge Fast) (SpeedSetting Agitator Slow)
    (NextFaster Slow Moderate) (NextFaster Moderate Fast) (NextFaster Fast Turbo))
  (:goal (and)))
