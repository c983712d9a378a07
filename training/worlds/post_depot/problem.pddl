(define (problem nightSort) (:domain mailDepot)
  (:objects sorty - agent inboundArea sortingHall dispatchBay customerDesk supervisorOffice breakRoom - zone
    cageA cageB returnsCage - cage van7 van9 - van packingTable inspectionTable - table
    p101 p102 p103 p104 p105 - parcel l201 l202 - letter bag1 bag2 - mailbag
    gwen tariq oluwaseun - worker conveyor1 conveyor2 frankingMachine xrayScanner - machine
    northGate southGate - gate leeds york bristol - town shippingLabel customsForm receipt - supply)
  (:init (agentAt sorty sortingHall) (handEmpty sorty) (hasDock breakRoom)
    (holderAt cageA inboundArea) (holderAt cageB sortingHall) (holderAt returnsCage customerDesk)
    (holderAt van7 dispatchBay) (holderAt van9 dispatchBay) (holderAt packingTable sortingHall) (holderAt inspectionTable supervisorOffice)
    (workerAt gwen supervisorOffice) (workerAt tariq dispatchBay) (workerAt oluwaseun customerDesk)
    (machineAt conveyor1 inboundArea) (machineAt conveyor2 sortingHall) (machineAt frankingMachine customerDesk) (machineAt xrayScanner inboundArea)
    (isActive conveyor1) (isActive frankingMachine) (gateAt northGate inboundArea) (gateAt southGate dispatchBay) (isClosed southGate)
    (contains cageA p101) (contains cageA p102) (contains cageB p103) (contains packingTable p104) (contains van7 p105)
    (contains returnsCage l201) (contains inspectionTable l202) (contains van9 bag1) (contains cageB bag2)
    (addressedTo p101 leeds) (addressedTo p102 york) (addressedTo p103 leeds) (addressedTo p104 bristol)
    (addressedTo l201 york) (addressedTo l202 bristol)
    (isFragile p101) (isExpress p103) (isDamaged p104) (isOversize p105) (isExpress l202) (isStamped l201) (isSealed bag1) (isSealed p102)
    (= (printedCount shippingLabel) 0) (= (printedCount customsForm) 0) (= (printedCount receipt) 0))
  (:goal (and)))
