(define (problem june) (:domain garden)
 (:objects front_lawn back_lawn orchard patio veg_patch greenhouse pond pool - area mower1 - mower
  sprinkler_1 sprinkler_2 sprinkler_3 drip_line gh_mister - vlv path_lgts patio_lgt pond_spot tree_uplgt flood_lgt - lgt
  fountain patio_htr gh_fan pool_pump bug_zapper - sw side_gate back_gate shed_door - gate pool_cvr gh_roof_vent - cvr)
 (:init (grass front_lawn) (grass back_lawn) (grass orchard) (mower_at mower1 back_lawn)
  (loc sprinkler_1 front_lawn) (loc sprinkler_2 back_lawn) (loc sprinkler_3 orchard) (loc drip_line veg_patch) (loc gh_mister greenhouse)
  (loc path_lgts front_lawn) (loc patio_lgt patio) (loc pond_spot pond) (loc tree_uplgt orchard) (loc flood_lgt back_lawn)
  (loc fountain pond) (loc patio_htr patio) (loc bug_zapper patio) (loc gh_fan greenhouse) (loc pool_pump pool) (loc side_gate front_lawn) (loc back_gate orchard) (loc shed_door veg_patch) (loc pool_cvr pool) (loc gh_roof_vent greenhouse)
  (solar path_lgts) (vlv_open sprinkler_1) (lit patio_lgt) (lit flood_lgt) (pwr fountain) (pwr pool_pump) (lckd shed_door) (lckd back_gate) (cvr_closed pool_cvr)
  (= (bri path_lgts) 40) (= (bri patio_lgt) 60) (= (bri pond_spot) 30) (= (bri tree_uplgt) 50) (= (bri flood_lgt) 100))
 (:goal (and)))
