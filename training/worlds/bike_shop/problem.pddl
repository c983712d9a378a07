(define (problem saturday) (:domain bike_shop)
  (:objects showroom counter workbench stand_1 stand_2 stand_3 stockroom front_window pavement - spot
    road_bike_1 road_bike_2 mountain_bike tandem cargo_bike - bike
    saddle inner_tube pedals helmet_1 helmet_2 brake_pads - part wrench_1 wrench_2 hex_key screwdriver - tool
    joss mechanic customer - human red blue yellow - shade)
  (:init (me_at showroom) (in_hand saddle) (stands_at joss workbench) (stands_at mechanic stand_2) (stands_at customer counter)
    (at road_bike_1 stand_1) (at road_bike_2 showroom) (at mountain_bike stand_2) (at tandem stockroom) (at cargo_bike pavement)
    (paint road_bike_1 red) (paint road_bike_2 blue) (paint helmet_1 yellow) (paint helmet_2 blue) (electric cargo_bike) (rusty tandem)
    (at inner_tube stockroom) (at pedals stockroom) (at brake_pads counter) (at helmet_1 front_window) (at helmet_2 stockroom)
    (at wrench_1 stand_3) (at wrench_2 workbench) (long wrench_1) (short wrench_2) (at hex_key stand_1) (at screwdriver counter)
    (locked cargo_bike) (tyres_inflated mountain_bike))
  (:goal (and)))
