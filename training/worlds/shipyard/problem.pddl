(define (problem day_shift) (:domain shipyard)
  (:objects mule - robot
    slipway dry_dock fab_shop paint_shed stores quay berth_1 berth_2 - place
    plate_1 plate_2 plate_3 plate_4 - plate
    bottle_1 bottle_2 bottle_3 - gas_bottle
    angle_grinder chain_block - tool weld_rods anodes - consumable
    pump_1 pump_2 pump_3 - pump main_gate quay_gate - gate
    dougie morag - person)
  (:init (robot_at mule stores) (deck_clear mule)
    (roadway stores fab_shop) (roadway fab_shop stores) (roadway stores paint_shed) (roadway paint_shed stores)
    (roadway stores quay) (roadway quay stores) (roadway fab_shop slipway) (roadway slipway fab_shop)
    (roadway paint_shed dry_dock) (roadway dry_dock paint_shed) (roadway slipway dry_dock) (roadway dry_dock slipway)
    (roadway quay berth_1) (roadway berth_1 quay) (roadway quay berth_2) (roadway berth_2 quay)
    (roadway berth_1 slipway) (roadway slipway berth_1) (roadway berth_2 dry_dock) (roadway dry_dock berth_2)
    (roadway fab_shop paint_shed) (roadway paint_shed fab_shop)
    (lies_at plate_1 fab_shop) (lies_at plate_2 quay) (lies_at plate_3 slipway) (lies_at plate_4 paint_shed)
    (rusty plate_1) (rusty plate_2) (rusty plate_3) (bent plate_3)
    (lies_at bottle_1 stores) (lies_at bottle_2 quay) (lies_at bottle_3 berth_1) (argon bottle_1) (argon bottle_2) (oxygen bottle_3)
    (lies_at angle_grinder berth_2) (lies_at chain_block slipway) (lies_at weld_rods stores) (lies_at anodes stores)
    (pump_at pump_1 dry_dock) (pump_at pump_2 dry_dock) (pump_at pump_3 slipway) (running pump_1) (running pump_3)
    (gate_at main_gate stores) (gate_at quay_gate quay) (open quay_gate)
    (works_at dougie fab_shop) (works_at morag dry_dock))
  (:goal (and)))
