(define (problem saturday) (:domain terraced_house)
  (:objects hall front_room kitchen back_yard landing bathroom box_room - room
    sofa coffee_table worktop sideboard bunk_bed - furniture
    mum dad ellie josh - person
    remote tv_guide teapot biscuit_tin keys school_bag teddy - item mug1 mug2 - mug towel1 towel2 - towel
    telly floor_lamp fan_heater - device front_door back_door - door)
  (:init (robot_at hall)
    (adjoins hall front_room) (adjoins front_room hall) (adjoins hall kitchen) (adjoins kitchen hall) (adjoins front_room kitchen) (adjoins kitchen front_room)
    (adjoins kitchen back_yard) (adjoins back_yard kitchen) (adjoins hall landing) (adjoins landing hall) (adjoins landing bathroom) (adjoins bathroom landing)
    (adjoins landing box_room) (adjoins box_room landing) (adjoins bathroom box_room) (adjoins box_room bathroom)
    (stands_in sofa front_room) (stands_in coffee_table front_room) (stands_in worktop kitchen) (stands_in sideboard hall) (stands_in bunk_bed box_room)
    (person_in mum front_room) (person_in dad back_yard) (person_in ellie box_room) (person_in josh kitchen)
    (item_at remote coffee_table) (item_at tv_guide coffee_table) (item_at mug1 coffee_table) (item_at mug2 worktop) (item_at teapot worktop) (item_at biscuit_tin worktop)
    (item_at keys sideboard) (item_at school_bag sideboard) (item_at teddy bunk_bed) (item_at towel1 bunk_bed) (item_at towel2 bathroom)
    (under remote tv_guide) (on_top_of tv_guide remote) (left_of mug1 tv_guide) (left_of mug2 teapot) (behind biscuit_tin teapot) (behind keys school_bag) (on_top_of teddy towel1) (under towel1 teddy)
    (red mug1) (blue mug2) (red towel1) (blue towel2)
    (device_in telly front_room) (device_in floor_lamp front_room) (device_in fan_heater box_room) (switched_on telly) (switched_on fan_heater)
    (door_of front_door hall) (door_of back_door kitchen) (locked front_door))
  (:goal (and)))
