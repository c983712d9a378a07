(define (problem annex-1) (:domain annex-care)
  (:objects sitting-room bedroom kitchenette wet-room porch
    kettle electric-blanket television radio reading-lamp night-light fan-heater towel-rail
    armchair bed bay-curtains side-curtains bedroom-curtains front-door garden-door connecting-door
    susan colin nurse-priya doctor)
  (:init (room sitting-room) (room bedroom) (room kitchenette) (room wet-room) (room porch)
    (appliance kettle) (appliance electric-blanket) (appliance television) (appliance radio) (appliance reading-lamp) (appliance night-light) (appliance fan-heater) (appliance towel-rail)
    (audio television) (audio radio) (curtains bay-curtains) (curtains side-curtains) (curtains bedroom-curtains)
    (door front-door) (door garden-door) (door connecting-door)
    (person susan) (person colin) (person nurse-priya) (person doctor) (family susan) (family colin) (carer nurse-priya)
    (in kettle kitchenette) (in radio kitchenette) (in television sitting-room) (in reading-lamp sitting-room) (in fan-heater sitting-room) (in armchair sitting-room)
    (in electric-blanket bedroom) (in night-light bedroom) (in bed bedroom) (in towel-rail wet-room)
    (in bay-curtains sitting-room) (in side-curtains sitting-room) (in bedroom-curtains bedroom) (in front-door porch) (in garden-door kitchenette) (in connecting-door sitting-room)
    (next-to reading-lamp armchair) (next-to night-light bed) (next-to side-curtains television)
    (light-on sitting-room) (light-on wet-room) (running television) (running fan-heater) (drawn bedroom-curtains) (locked front-door) (locked connecting-door)
    (= (room-temp sitting-room) 22) (= (room-temp bedroom) 18) (= (room-temp kitchenette) 19) (= (room-temp wet-room) 21) (= (room-temp porch) 12)
    (= (loudness television) 14) (= (loudness radio) 8))
  (:goal (and)))
