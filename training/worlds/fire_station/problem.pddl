(define (problem blue_watch) (:domain stn_support)
  (:objects ugv1 - ugv bay_1 bay_2 drill_yard watch_rm mess_rm dorm kit_store - loc
    pump_engine ladder_truck rescue_van - veh
    hs_1 hs_2 hs_3 - hose cyl_1 cyl_2 cyl_3 - cylinder hlm_1 hlm_2 - helmet
    thermal_cam handheld_radio flashlight - battery_kit axe crowbar extinguisher defib - kit
    reyes doyle nakamura - crew captain rookie driver - rank
    shutter_1 shutter_2 - shutter floodlights compressor kettle dorm_heater - elec)
  (:init (at_loc ugv1 bay_1)
    (adj bay_1 bay_2) (adj bay_2 bay_1) (adj bay_1 watch_rm) (adj watch_rm bay_1) (adj bay_2 drill_yard) (adj drill_yard bay_2)
    (adj bay_1 drill_yard) (adj drill_yard bay_1) (adj bay_2 kit_store) (adj kit_store bay_2) (adj watch_rm mess_rm) (adj mess_rm watch_rm)
    (adj mess_rm dorm) (adj dorm mess_rm) (adj mess_rm kit_store) (adj kit_store mess_rm)
    (parked pump_engine bay_1) (parked ladder_truck bay_2) (parked rescue_van drill_yard)
    (crew_at reyes watch_rm) (crew_at doyle drill_yard) (crew_at nakamura mess_rm)
    (has_rank reyes captain) (has_rank doyle rookie) (has_rank nakamura driver)
    (kit_at hs_1 drill_yard) (red hs_1) (long hs_1) (kit_at hs_2 kit_store) (red hs_2) (short hs_2) (coiled hs_2)
    (loaded hs_3 pump_engine) (yellow hs_3) (coiled hs_3)
    (kit_at cyl_1 kit_store) (filled cyl_1) (kit_at cyl_2 bay_2) (loaded cyl_3 rescue_van)
    (kit_at hlm_1 mess_rm) (white hlm_1) (kit_at hlm_2 dorm) (yellow hlm_2)
    (kit_at thermal_cam watch_rm) (kit_at handheld_radio mess_rm) (kit_at flashlight dorm)
    (loaded axe ladder_truck) (held ugv1 crowbar) (kit_at extinguisher kit_store) (kit_at defib watch_rm)
    (fitted shutter_1 bay_1) (lowered shutter_1) (fitted shutter_2 bay_2) (raised shutter_2)
    (fitted floodlights drill_yard) (fitted compressor kit_store) (fitted kettle mess_rm) (fitted dorm_heater dorm)
    (pwr_on compressor) (pwr_on dorm_heater))
  (:goal (and)))
