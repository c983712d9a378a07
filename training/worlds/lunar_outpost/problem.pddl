(define (problem lunarprob07) (:domain LunarOutpost)
(:objects rover0 - Rover
 waypoint1 waypoint2 waypoint3 crater_rim crater_floor landing_zone base_porch - Waypoint
 core1 core2 core3 - Core o2_tank_a o2_tank_b - Tank geo_hammer torque_wrench - Tool
 commander geologist flight_eng - Astronaut
 neutron_spec xrf navcam gpr - Instrument
 hab_hatch lab_hatch - Hatch hab lab greenhouse - Module
 solar_array1 solar_array2 radiator retroreflector - Objective)
(:init (at_waypoint rover0 base_porch)
 (located core1 crater_floor) (located core2 waypoint2) (located core3 crater_rim) (icy core1)
 (located o2_tank_a landing_zone) (located o2_tank_b waypoint1) (depleted o2_tank_b)
 (in_store geo_hammer rover0) (located torque_wrench landing_zone)
 (located commander base_porch) (located geologist crater_rim) (located flight_eng waypoint3)
 (located solar_array1 waypoint1) (located solar_array2 waypoint3) (located radiator base_porch) (located retroreflector waypoint2)
 (dust_free radiator) (on_board neutron_spec rover0) (on_board xrf rover0) (on_board navcam rover0) (on_board gpr rover0)
 (power_on navcam) (calibrated navcam) (power_on xrf)
 (hatch_of hab_hatch hab) (hatch_of lab_hatch lab) (hatch_open lab_hatch)
 (permanently_shadowed crater_floor) (have_regolith_analysis rover0 waypoint1)
 (= (mass_kg core1) 3) (= (mass_kg core2) 5) (= (mass_kg core3) 2) (= (mass_kg o2_tank_a) 14) (= (mass_kg o2_tank_b) 9) (= (mass_kg geo_hammer) 1) (= (mass_kg torque_wrench) 2)
 (= (cabin_temp hab) 20) (= (cabin_temp lab) 18) (= (cabin_temp greenhouse) 24))
(:goal (and)))
