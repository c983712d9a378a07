(define (problem millbrook_phase_two)
  (:domain site_labourer)
  (:objects
    main_gate compound loading_bay wheel_wash skip_area mixing_station scaffold_deck - zone
    plot_5 plot_6 plot_7 plot_8 - plot
    drainage_trench cable_trench - trench
    office_cabin welfare_cabin - cabin
    pallet_a pallet_b pallet_c pallet_d - pallet
    drill_1 drill_2 - drill
    wheelbarrow generator jackhammer spirit_level drawings angle_grinder nail_gun - kit
    diesel_pump electric_pump - pump
    north_floodlight south_floodlight - floodlight)
  (:init
    (bot_in compound) (forks_free)
    (haul_road compound office_cabin) (haul_road office_cabin compound)
    (haul_road compound welfare_cabin) (haul_road welfare_cabin compound)
    (haul_road compound loading_bay) (haul_road loading_bay compound)
    (haul_road loading_bay main_gate) (haul_road main_gate loading_bay)
    (haul_road main_gate wheel_wash) (haul_road wheel_wash main_gate)
    (haul_road wheel_wash compound) (haul_road compound wheel_wash)
    (haul_road compound plot_5) (haul_road plot_5 compound)
    (haul_road plot_5 plot_6) (haul_road plot_6 plot_5)
    (haul_road plot_6 drainage_trench) (haul_road drainage_trench plot_6)
    (haul_road drainage_trench plot_7) (haul_road plot_7 drainage_trench)
    (haul_road plot_7 plot_8) (haul_road plot_8 plot_7)
    (haul_road plot_8 cable_trench) (haul_road cable_trench plot_8)
    (haul_road cable_trench skip_area) (haul_road skip_area cable_trench)
    (haul_road skip_area loading_bay) (haul_road loading_bay skip_area)
    (haul_road compound mixing_station) (haul_road mixing_station compound)
    (haul_road mixing_station plot_7) (haul_road plot_7 mixing_station)
    (haul_road mixing_station plot_6) (haul_road plot_6 mixing_station)
    ; scaffold_deck is ladder access only
    (wrapper_in loading_bay) (compacted plot_5) (cordoned_off plot_8) (cordoned_off skip_area)
    (pump_in diesel_pump drainage_trench) (pumping diesel_pump) (pump_in electric_pump cable_trench)
    (mast_in north_floodlight main_gate) (lit north_floodlight) (mast_in south_floodlight plot_7)
    (stood_in pallet_a loading_bay) (of_bricks pallet_a)
    (stood_in pallet_b main_gate) (of_cement pallet_b)
    (stood_in pallet_c plot_5) (of_tiles pallet_c)
    (stood_in pallet_d plot_6) (of_plasterboard pallet_d) (damaged pallet_d)
    (stood_in drill_1 welfare_cabin) (cordless drill_1) (yellow drill_1)
    (stood_in drill_2 plot_8) (blue drill_2)
    (stood_in wheelbarrow skip_area) (stood_in generator plot_7) (stood_in jackhammer compound)
    (stood_in spirit_level mixing_station) (stood_in drawings office_cabin)
    (stood_in angle_grinder cable_trench) (stood_in nail_gun scaffold_deck))
  (:goal (and)))
