(define (problem friday-dinner) (:domain front-of-house)
  (:objects kitchen dining-room terrace bar foyer - zone
    table-1 table-2 table-3 table-4 - table kitchen-pass bar-counter host-stand - counter
    soup steak burger-1 burger-2 cheesecake - dish napkin-1 napkin-2 napkin-3 - napkin
    carafe-a carafe-b - carafe menu bill card-reader pepper-mill highchair-cushion - portable
    chef-marco yasmin mrs-dubois - human dishwasher patio-heater stereo extractor-fan - appliance red white - hue)
  (:init (runner-at dining-room) (gripper-free)
    (adjoins kitchen dining-room) (adjoins dining-room terrace) (adjoins dining-room bar) (adjoins bar foyer)
    (stands-in table-1 dining-room) (stands-in table-2 dining-room) (stands-in table-3 dining-room) (stands-in table-4 terrace)
    (stands-in kitchen-pass kitchen) (stands-in bar-counter bar) (stands-in host-stand foyer)
    (rests-on soup table-2) (rests-on steak kitchen-pass) (rests-on burger-1 kitchen-pass) (rests-on burger-2 kitchen-pass)
    (rests-on cheesecake kitchen-pass) (vegan burger-2) (hot steak)
    (rests-on napkin-1 host-stand) (rests-on napkin-2 bar-counter) (rests-on napkin-3 table-1)
    (colour napkin-1 red) (colour napkin-2 white) (colour napkin-3 white)
    (rests-on carafe-a bar-counter) (rests-on carafe-b table-4) (full carafe-a)
    (rests-on menu host-stand) (rests-on bill bar-counter) (rests-on card-reader bar-counter)
    (rests-on pepper-mill table-3) (rests-on highchair-cushion host-stand)
    (human-at chef-marco kitchen) (human-at yasmin bar) (human-at mrs-dubois terrace)
    (installed-in dishwasher kitchen) (installed-in extractor-fan kitchen) (installed-in stereo bar) (installed-in patio-heater terrace)
    (running stereo) (running extractor-fan) (sticky table-1) (sticky table-4) (sticky bar-counter) (reserved table-3))
  (:goal (and)))
