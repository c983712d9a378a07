(define (problem morning_shift) (:domain dialysis_unit)
 (:objects nurse_stn bay_1 bay_2 iso_rm fluid_store sluice waiting_area workshop - place
  hd_1 hd_2 hd_3 ro_unit - machine chair_1 chair_2 chair_3 - chair
  can_1 can_2 can_3 - canister dlz_1 dlz_2 - dialyser bp_cuff blanket sharps_bin saline_bag blood_lines - item
  acid bicarb - fluid imelda tobias - person)
 (:init (robot_at nurse_stn)
  (adjoins nurse_stn bay_1) (adjoins bay_1 nurse_stn) (adjoins nurse_stn bay_2) (adjoins bay_2 nurse_stn) (adjoins bay_1 bay_2) (adjoins bay_2 bay_1)
  (adjoins nurse_stn waiting_area) (adjoins waiting_area nurse_stn) (adjoins waiting_area iso_rm) (adjoins iso_rm waiting_area) (adjoins bay_2 iso_rm) (adjoins iso_rm bay_2)
  (adjoins bay_1 sluice) (adjoins sluice bay_1) (adjoins bay_2 sluice) (adjoins sluice bay_2) (adjoins nurse_stn fluid_store) (adjoins fluid_store nurse_stn)
  (adjoins bay_1 fluid_store) (adjoins fluid_store bay_1) (adjoins sluice workshop) (adjoins workshop sluice) (adjoins waiting_area workshop) (adjoins workshop waiting_area)
  (machine_at hd_1 bay_1) (machine_at hd_2 bay_2) (machine_at hd_3 iso_rm) (machine_at ro_unit workshop)
  (chair_at chair_1 bay_1) (chair_at chair_2 bay_2) (chair_at chair_3 iso_rm)
  (item_at can_1 fluid_store) (item_at can_2 bay_2) (item_at can_3 fluid_store) (contains can_1 acid) (contains can_2 acid) (contains can_3 bicarb)
  (item_at dlz_1 fluid_store) (item_at dlz_2 fluid_store) (high_flux dlz_1) (low_flux dlz_2)
  (item_at bp_cuff waiting_area) (item_at blanket nurse_stn) (item_at sharps_bin bay_1) (item_at saline_bag fluid_store) (item_at blood_lines nurse_stn)
  (person_at imelda nurse_stn) (person_at tobias workshop) (powered hd_2) (powered ro_unit) (reclined chair_2) (wiped chair_3)
  (lockable fluid_store) (lockable workshop) (lockable sluice))
 (:goal (and)))
