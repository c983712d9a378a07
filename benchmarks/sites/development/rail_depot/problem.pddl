(define (problem north-junction)
  (:domain traction-depot)
  (:objects
    mule - rover
    ctrl-office mess-rm stores workshop rd-1 rd-2 fuel-point wash-road sidings waste-compound signal-box - zone
    unit-156 unit-170 unit-350 shunter-08 - train
    wrench-a wrench-b - wrench
    tail-lamp-1 tail-lamp-2 - lamp
    oil-drum coolant-drum - drum
    brake-pads grease-gun defect-book jumper-cable wiper-blades detonators - kit
    compressor wheel-lathe floodlights shore-supply - plant
    blue green silver black - livery)
  (:init
    (rover-in mule ctrl-office) (deck-clear mule)
    (walkway ctrl-office mess-rm) (walkway mess-rm ctrl-office)
    (walkway ctrl-office rd-1) (walkway rd-1 ctrl-office)
    (walkway mess-rm stores) (walkway stores mess-rm)
    (walkway stores workshop) (walkway workshop stores)
    (walkway workshop rd-2) (walkway rd-2 workshop)
    (walkway rd-1 rd-2) (walkway rd-2 rd-1)
    (walkway rd-1 fuel-point) (walkway fuel-point rd-1)
    (walkway fuel-point sidings) (walkway sidings fuel-point)
    (walkway rd-2 wash-road) (walkway wash-road rd-2)
    (walkway wash-road sidings) (walkway sidings wash-road)
    (walkway stores waste-compound) (walkway waste-compound stores)
    (walkway waste-compound wash-road) (walkway wash-road waste-compound)
    (stabled-on unit-156 rd-1) (diesel unit-156) (painted unit-156 blue) (scotched unit-156)
    (stabled-on unit-170 fuel-point) (diesel unit-170) (painted unit-170 green)
    (stabled-on unit-350 rd-2) (electric unit-350) (painted unit-350 silver) (scotched unit-350)
    (stabled-on shunter-08 sidings) (diesel shunter-08) (painted shunter-08 black) (sanded shunter-08)
    (has-test-rig workshop)
    (kit-in wrench-a stores) (calibrated wrench-a) (kit-in wrench-b rd-2)
    (kit-in tail-lamp-1 stores) (kit-in tail-lamp-2 sidings) (cracked tail-lamp-2)
    (kit-in oil-drum stores) (kit-in coolant-drum fuel-point) (leaking coolant-drum)
    (kit-in brake-pads stores) (kit-in grease-gun workshop) (kit-in defect-book mess-rm)
    (kit-in jumper-cable wash-road) (kit-in wiper-blades ctrl-office) (kit-in detonators signal-box)
    (sited compressor rd-1) (sited wheel-lathe workshop) (live wheel-lathe)
    (sited floodlights sidings) (sited shore-supply rd-2) (live shore-supply))
  (:goal (and)))
