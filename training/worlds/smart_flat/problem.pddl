(define (problem flat_evening) (:domain smart_flat)
  (:objects living_room kitchen bedroom bathroom hallway - room
    floor_lamp living_ceiling_light kitchen_light bedside_lamp_left bedside_lamp_right bathroom_light hall_light - light
    iron_plug tv_plug - plug bedroom_fan extractor_fan - fan living_speaker kitchen_speaker - speaker
    living_blind bedroom_blind kitchen_blind - blind front_door balcony_door - door
    main_thermostat - thermostat robovac - vacuum espresso_machine - coffee_maker
    white red blue green orange - colour)
  (:init (in_room floor_lamp living_room) (in_room living_ceiling_light living_room) (in_room kitchen_light kitchen)
    (in_room bedside_lamp_left bedroom) (in_room bedside_lamp_right bedroom) (in_room bathroom_light bathroom) (in_room hall_light hallway)
    (in_room iron_plug bedroom) (in_room tv_plug living_room) (in_room bedroom_fan bedroom) (in_room extractor_fan bathroom)
    (in_room living_speaker living_room) (in_room kitchen_speaker kitchen)
    (in_room living_blind living_room) (in_room bedroom_blind bedroom) (in_room kitchen_blind kitchen)
    (in_room front_door hallway) (in_room balcony_door living_room) (in_room main_thermostat hallway) (in_room robovac hallway) (in_room espresso_machine kitchen)
    (is_on floor_lamp) (is_on kitchen_light) (is_on bedside_lamp_left) (is_on iron_plug) (is_on kitchen_speaker) (is_on extractor_fan)
    (rgb floor_lamp) (rgb bedside_lamp_left) (rgb bedside_lamp_right) (rgb hall_light)
    (has_colour floor_lamp orange) (has_colour bedside_lamp_left red) (has_colour bedside_lamp_right white) (has_colour hall_light white)
    (is_open living_blind) (is_open kitchen_blind) (locked front_door) (vacuumed bathroom)
    (= (brightness floor_lamp) 50) (= (brightness living_ceiling_light) 80) (= (brightness kitchen_light) 100) (= (brightness bedside_lamp_left) 30)
    (= (brightness bedside_lamp_right) 40) (= (brightness bathroom_light) 70) (= (brightness hall_light) 60)
    (= (volume living_speaker) 3) (= (volume kitchen_speaker) 6) (= (target_temp main_thermostat) 19))
  (:goal (and)))
