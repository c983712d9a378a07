(define (problem monday) (:domain smart_office)
 (:objects ground_floor first_floor - floor
  reception kitchenette open_plan server_room boardroom meeting_1 meeting_2 meeting_3 - room
  blind_east blind_west blind_south boardroom_blind - blind main_entrance server_door bike_store_door - door
  reception_tv boardroom_tv projector - screen coffee_machine printer water_cooler neon_sign - plug ac_office ac_server ac_board - air_conditioner)
 (:init (on_floor reception ground_floor) (on_floor kitchenette ground_floor) (on_floor open_plan ground_floor) (on_floor server_room ground_floor)
  (on_floor boardroom first_floor) (on_floor meeting_1 first_floor) (on_floor meeting_2 first_floor) (on_floor meeting_3 first_floor)
  (meeting_room meeting_1) (meeting_room meeting_2) (meeting_room meeting_3)
  (installed_in blind_east open_plan) (installed_in blind_west open_plan) (installed_in blind_south reception) (installed_in boardroom_blind boardroom)
  (installed_in main_entrance reception) (installed_in server_door server_room) (installed_in reception_tv reception) (installed_in boardroom_tv boardroom) (installed_in projector meeting_2)
  (installed_in coffee_machine kitchenette) (installed_in water_cooler kitchenette) (installed_in printer open_plan) (installed_in neon_sign reception)
  (installed_in ac_office open_plan) (installed_in ac_server server_room) (installed_in ac_board boardroom)
  (light_on reception) (light_on open_plan) (light_on meeting_1) (light_on meeting_3) (occupied open_plan) (occupied meeting_1) (occupied reception)
  (lowered blind_east) (locked server_door) (powered reception_tv) (powered printer) (powered ac_server) (powered ac_office) (powered water_cooler)
  (= (target_temperature ac_office) 22) (= (target_temperature ac_server) 18) (= (target_temperature ac_board) 24))
 (:goal (and)))
