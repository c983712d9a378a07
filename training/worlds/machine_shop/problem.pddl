(define (problem shift_b) (:domain mshop)
  (:objects agv7 - agv cell_1 cell_2 cell_3 tool_crib qc_lab shipping scrap_area - loc
    lt_1 lt_2 - lathe vmc - mill bandsaw - saw air_comp - compressor
    wp_11 wp_12 - shaft wp_21 wp_22 - bracket wp_31 - plate
    calipers torque_wrench hex_keys mallet chuck_key - tool
    gus priyanka foreman - op steel brass aluminum - matl bushing spacer washer - sku)
  (:init (agv_at agv7 cell_1) (mach_at lt_1 cell_1) (mach_at lt_2 cell_2) (mach_at vmc cell_3) (mach_at bandsaw cell_2) (mach_at air_comp tool_crib)
    (obj_at wp_11 cell_1) (obj_at wp_12 qc_lab) (obj_at wp_21 cell_2) (obj_at wp_22 shipping) (loaded_in wp_31 vmc)
    (made_of wp_11 steel) (made_of wp_12 brass) (made_of wp_21 aluminum) (made_of wp_22 steel) (made_of wp_31 aluminum) (rusty wp_22)
    (obj_at calipers qc_lab) (obj_at torque_wrench tool_crib) (obj_at hex_keys tool_crib) (grasped agv7 mallet) (obj_at chuck_key cell_2)
    (op_at gus cell_3) (op_at priyanka qc_lab) (op_at foreman shipping) (pwr_on lt_2) (pwr_on air_comp) (guard_closed lt_2)
    (= (stock bushing) 0) (= (stock spacer) 0) (= (stock washer) 0))
  (:goal (and)))
