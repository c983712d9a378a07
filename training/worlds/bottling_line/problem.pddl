(define (problem line_3_earlies) (:domain bottling_hall_line_attendant)
 (:objects depal rinser filler capper lblr case_pkr - machine cnv_1 cnv_2 cnv_3 cnv_4 - conveyor
  matl_store qa_lab op_desk syrup_rm - floor_area
  lbl_reel_cola lbl_reel_lemon cap_box_red cap_box_wht glue_drum co2_cyl ctn_blanks - consumable
  andon_east andon_west - stack_light red amber green - lamp_colour)
 (:init (attendant_is_at_station op_desk)
  (feeds_directly_into depal cnv_1) (feeds_directly_into cnv_1 rinser) (feeds_directly_into rinser cnv_2) (feeds_directly_into cnv_2 filler) (feeds_directly_into filler capper) (feeds_directly_into capper cnv_3) (feeds_directly_into cnv_3 lblr) (feeds_directly_into lblr cnv_4) (feeds_directly_into cnv_4 case_pkr)
  (equipment_is_running depal) (equipment_is_running rinser) (equipment_is_running filler) (equipment_is_running cnv_1) (equipment_is_running cnv_2)
  (equipment_is_jammed lblr) (equipment_is_jammed cnv_3) (guard_door_is_open case_pkr)
  (is_label_reel lbl_reel_cola) (is_label_reel lbl_reel_lemon) (is_cap_box cap_box_red) (is_cap_box cap_box_wht)
  (consumable_is_located_at lbl_reel_cola lblr) (consumable_is_located_at lbl_reel_lemon matl_store) (consumable_is_located_at cap_box_red capper) (consumable_is_located_at cap_box_wht matl_store) (consumable_is_located_at glue_drum matl_store) (consumable_is_located_at co2_cyl syrup_rm) (attendant_is_carrying ctn_blanks)
  (stack_light_shows andon_east green) (stack_light_shows andon_west amber)
  (= (belt_speed_pct cnv_1) 60) (= (belt_speed_pct cnv_2) 75) (= (belt_speed_pct cnv_3) 50) (= (belt_speed_pct cnv_4) 40)
  (= (rejected_btl_count depal) 2) (= (rejected_btl_count rinser) 0) (= (rejected_btl_count filler) 14) (= (rejected_btl_count capper) 37) (= (rejected_btl_count lblr) 9) (= (rejected_btl_count case_pkr) 1))
 (:goal (and)))
