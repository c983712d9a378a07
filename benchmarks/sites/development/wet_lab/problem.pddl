(define (problem lab_3b)
  (:domain lab_mm)
  (:objects
    mm0 - robot
    bench_a bench_b bench_c - bench
    sample_intake fume_hood fridge freezer_80 incubator sink prep_area waste_bin bsl3_suite - station
    tube_01 tube_02 tube_03 tube_11 - tube
    pcr_plate elisa_plate - plate
    flask_250ml flask_500ml - flask
    tip_box ice_bucket ethanol_bottle cryo_box - labware
    water_bath uv_lamp thermocycler orbital_shaker - device)
  (:init
    (base_at mm0 sample_intake) (gripper_free mm0)
    (path sample_intake bench_a) (path bench_a sample_intake)
    (path bench_a bench_b) (path bench_b bench_a)
    (path bench_b prep_area) (path prep_area bench_b)
    (path prep_area bench_c) (path bench_c prep_area)
    (path bench_c sink) (path sink bench_c)
    (path sink sample_intake) (path sample_intake sink)
    (path bench_a fume_hood) (path fume_hood bench_a)
    (path fume_hood incubator) (path incubator fume_hood)
    (path incubator bench_b) (path bench_b incubator)
    (path prep_area fridge) (path fridge prep_area)
    (path fridge freezer_80) (path freezer_80 fridge)
    (path sink waste_bin) (path waste_bin sink)
    ; bsl3_suite is behind an airlock, not mapped
    (can_spin prep_area) (can_seal bench_c)
    (dev_at water_bath bench_a) (powered water_bath)
    (dev_at uv_lamp fume_hood) (powered uv_lamp)
    (dev_at thermocycler bench_b) (dev_at orbital_shaker bench_c)
    (lw_at tube_01 sample_intake) (contains_blood tube_01) (capped tube_01)
    (lw_at tube_02 bench_a) (contains_saliva tube_02)
    (lw_at tube_03 fridge) (contains_plasma tube_03) (capped tube_03) (labelled tube_03)
    (lw_at tube_11 fume_hood) (capped tube_11)
    (lw_at pcr_plate bench_b) (lw_at elisa_plate incubator)
    (lw_at flask_250ml bench_c) (sterile flask_250ml)
    (lw_at flask_500ml incubator) (contaminated flask_500ml)
    (lw_at tip_box prep_area) (lw_at ice_bucket sink)
    (lw_at ethanol_bottle fume_hood) (lw_at cryo_box bsl3_suite))
  (:goal (and)))
