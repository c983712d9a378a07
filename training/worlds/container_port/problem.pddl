(define (problem NorthQuay) (:domain TerminalOps)
 (:objects SC11 SC12 SC14 - Strad
  Cntr2041 Cntr2058 Cntr3310 Cntr4477 Cntr5120 Rfr601 Rfr602 Rfr603 Tnk90 - Cntr
  BlkA BlkB BlkC BlkD - YardBlk QC1 QC2 - QuayCrane RailHd CustomsShed MtDepot TruckXchg Wkshp - Facility
  InGate OutGate - Barrier Mast1 Mast2 Mast3 - Mast)
 (:init (StradPos SC11 QC1) (StradPos SC12 BlkB) (StradPos SC14 Wkshp) (Unladen SC11) (Unladen SC14) (Carrying SC12 Cntr5120) (Refuelled SC14)
  (CntrPos Cntr2041 QC1) (CntrPos Cntr2058 BlkA) (CntrPos Cntr3310 BlkA) (CntrPos Cntr4477 BlkB) (CntrPos Rfr601 BlkD) (CntrPos Rfr602 BlkD) (CntrPos Rfr603 QC2) (CntrPos Tnk90 BlkC)
  (IsReefer Rfr601) (IsReefer Rfr602) (IsReefer Rfr603) (IsTank Tnk90) (PwrConnected Rfr601) (PwrConnected Rfr602)
  (Is20ft Cntr2041) (Is20ft Cntr2058) (Is20ft Tnk90) (Is40ft Cntr3310) (Is40ft Cntr4477) (Is40ft Cntr5120) (Is40ft Rfr601) (Is40ft Rfr602) (Is40ft Rfr603)
  (IsEmpty Cntr2058) (IsEmpty Cntr4477) (Red Cntr2041) (Red Cntr3310) (Blue Cntr2058) (Blue Cntr4477) (Blue Cntr5120) (White Rfr601) (White Rfr602) (White Rfr603) (SealChkd Rfr601)
  (BarrierRaised InGate) (BarrierLowered OutGate) (FloodLit Mast1) (MastAt Mast1 QC1) (MastAt Mast2 BlkC) (MastAt Mast3 RailHd)
  (= (GrossTonnes Cntr2041) 18) (= (GrossTonnes Cntr2058) 2) (= (GrossTonnes Cntr3310) 30) (= (GrossTonnes Cntr4477) 4) (= (GrossTonnes Cntr5120) 22) (= (GrossTonnes Rfr601) 24) (= (GrossTonnes Rfr602) 20) (= (GrossTonnes Rfr603) 23) (= (GrossTonnes Tnk90) 27)
  (= (SetPtDegC Rfr601) 2) (= (SetPtDegC Rfr602) 13) (= (SetPtDegC Rfr603) 6))
 (:goal (and)))
