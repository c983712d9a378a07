(define (problem shift_a) (:domain sawmill)
  (:objects loader - veh log_yard saw_shed kiln bay1 bay2 bay3 scrap_heap workshop gate - loc
    log1 log2 log3 - log plank1 plank2 plank3 - plank pallet sawdust_bag spare_blade fuel_can toolbox - cargo
    bandsaw chipper conveyor1 conveyor2 dust_extractor generator - mach oak pine birch - species)
  (:init (pos loader gate) (loaded pallet loader)
    (cargo_pos log1 log_yard) (cargo_pos log2 gate) (cargo_pos log3 bay3) (wood log1 oak) (wood log2 pine) (wood log3 birch) (rotten log3)
    (cargo_pos plank1 saw_shed) (cargo_pos plank2 kiln) (cargo_pos plank3 bay1) (wood plank1 oak) (wood plank2 pine) (wood plank3 pine) (long plank1) (long plank2) (short plank3) (warped plank2)
    (cargo_pos sawdust_bag saw_shed) (cargo_pos spare_blade workshop) (cargo_pos fuel_can bay2) (cargo_pos toolbox workshop)
    (mach_pos bandsaw saw_shed) (mach_pos chipper scrap_heap) (mach_pos conveyor1 log_yard) (mach_pos conveyor2 bay2) (mach_pos dust_extractor saw_shed) (mach_pos generator workshop)
    (running bandsaw) (stopped chipper) (running conveyor1) (stopped conveyor2) (stopped dust_extractor) (running generator))
  (:goal (and)))
