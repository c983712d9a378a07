(define (problem shift_b) (:domain mrf_ops)
  (:objects agv_07 - agv
    tipping_floor sort_line baling_area weighbridge bay_01 bay_02 bay_03 charging_dock control_room - station
    bin_11 bin_12 bin_13 bin_14 bin_15 - bin conv_a conv_b - conveyor
    shredder glass_crusher magnet_separator dust_extractor - equipment gate_east gate_west - gate
    cardboard plastic aluminium glass paper - material)
  (:init (agv_pos agv_07 sort_line) (forks_free agv_07) (baling_point baling_area) (charge_point charging_dock)
    (asset_pos bin_11 tipping_floor) (asset_pos bin_12 sort_line) (asset_pos bin_13 bay_01) (asset_pos bin_14 bay_02) (asset_pos bin_15 sort_line)
    (contains bin_11 glass) (contains bin_12 plastic) (contains bin_13 plastic) (contains bin_14 cardboard) (contains bin_15 aluminium)
    (full bin_11) (full bin_12) (full bin_13) (full bin_14)
    (asset_pos conv_a tipping_floor) (asset_pos conv_b sort_line) (asset_pos shredder baling_area) (asset_pos glass_crusher bay_03)
    (asset_pos magnet_separator sort_line) (asset_pos dust_extractor baling_area)
    (asset_pos gate_east weighbridge) (asset_pos gate_west bay_03) (locked gate_west)
    (active conv_a) (active shredder) (active magnet_separator)
    (= (bales cardboard) 0) (= (bales plastic) 0) (= (bales aluminium) 0) (= (bales glass) 0) (= (bales paper) 0))
  (:goal (and)))
