(define (problem early-shift) (:domain bakehouse)
  (:objects shop-front kitchen dry-store scullery loading-yard - area
    counter bench-1 bench-2 cooling-rack pallet draining-board - surface
    fridge proofer display-case - cabinet
    oven-1 oven-2 - oven dough-mixer extractor-fan radio - appliance
    tray-1 tray-2 tray-3 - tray bowl-a bowl-b - bowl flour-sack-1 flour-sack-2 - sack
    whisk rolling-pin - utensil butter yeast wedding-cake sourdough-starter - goods
    marta idris colette - staff baguette croissant bagel - product)
  (:init (bot-at kitchen) (gripper-free)
    (works-in marta kitchen) (works-in idris scullery) (works-in colette shop-front)
    (installed-in counter shop-front) (installed-in display-case shop-front) (installed-in radio shop-front)
    (installed-in bench-1 kitchen) (installed-in bench-2 kitchen) (installed-in cooling-rack kitchen)
    (installed-in oven-1 kitchen) (installed-in oven-2 kitchen) (installed-in dough-mixer kitchen)
    (installed-in extractor-fan kitchen) (installed-in proofer kitchen)
    (installed-in fridge dry-store) (installed-in pallet loading-yard) (installed-in draining-board scullery)
    (rests-on tray-1 bench-1) (rests-on tray-2 cooling-rack) (rests-on tray-3 draining-board)
    (large tray-1) (small tray-2) (small tray-3) (washed tray-3)
    (rests-on bowl-a bench-2) (copper bowl-a) (rests-on bowl-b counter) (steel bowl-b)
    (rests-on flour-sack-1 pallet) (rye flour-sack-1) (rests-on flour-sack-2 pallet) (wheat flour-sack-2)
    (rests-on whisk draining-board) (rests-on rolling-pin bench-2) (rests-on sourdough-starter bench-1)
    (stored-in butter fridge) (stored-in yeast fridge) (stored-in wedding-cake fridge)
    (door-shut fridge) (door-open proofer) (door-shut display-case) (running oven-1) (running radio)
    (= (baked baguette) 0) (= (baked croissant) 0) (= (baked bagel) 0))
  (:goal (and)))
