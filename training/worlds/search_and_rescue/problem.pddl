(define (problem collapsed_hotel) (:domain urban_search_and_rescue)
  (:objects tracked_ugv quadruped snake_bot - robot
    command_post triage_tent lobby basement stairwell kitchen car_park wp1 wp2 - sector
    victim_1 victim_2 victim_3 victim_4 - victim
    trauma_kit water_bottle_1 water_bottle_2 foil_blanket two_way_radio oxygen_mask - supply
    thermal_camera microphone_array co2_sniffer - sensor
    steel_beam concrete_slab rubble_pile - obstacle
    gas_main power_main - utility)
  (:init (robot_at tracked_ugv lobby) (robot_at quadruped command_post) (robot_at snake_bot basement)
    (victim_located_in victim_1 basement) (victim_located_in victim_2 stairwell) (victim_located_in victim_3 car_park) (victim_located_in victim_4 car_park)
    (conscious victim_1) (conscious victim_3) (conscious victim_4) (bleeding victim_3) (child victim_4) (vital_signs_assessed victim_1)
    (supply_stored_in trauma_kit triage_tent) (supply_stored_in water_bottle_1 command_post) (supply_stored_in water_bottle_2 wp1)
    (supply_stored_in foil_blanket triage_tent) (robot_is_carrying tracked_ugv two_way_radio) (supply_stored_in oxygen_mask command_post)
    (obstacle_in steel_beam stairwell) (obstacle_in concrete_slab basement) (obstacle_in rubble_pile lobby)
    (on_fire kitchen) (structurally_unstable stairwell) (structurally_unstable wp2) (sector_searched_using lobby thermal_camera)
    (= (heart_rate victim_1) 88) (= (heart_rate victim_2) 46) (= (heart_rate victim_3) 132) (= (heart_rate victim_4) 105)
    (= (battery_level tracked_ugv) 70) (= (battery_level quadruped) 95) (= (battery_level snake_bot) 22))
  (:goal (and)))
