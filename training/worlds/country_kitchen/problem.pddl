(define (problem baking-day) (:domain country-kitchen)
  (:objects helper - agent kitchen larder scullery boot-room dining-room porch - area
    dresser oak-table stone-shelf draining-board - surface
    hattie owen aunt-bea wilf - person
    loaf cheddar ham - food jar-1 jar-2 - jar milk-jug mixing-bowl skillet - vessel recipe-book tea-towel egg-basket - thing
    stove lantern - fixture jam honey - filling)
  (:init (agent-in helper kitchen)
    (leads-to kitchen larder) (leads-to kitchen scullery) (leads-to kitchen dining-room) (leads-to scullery larder) (leads-to scullery boot-room) (leads-to kitchen boot-room) (leads-to boot-room porch) (leads-to dining-room porch)
    (leads-to dining-room dresser) (leads-to kitchen oak-table) (leads-to larder stone-shelf) (leads-to scullery draining-board)
    (surface-in dresser dining-room) (surface-in oak-table kitchen) (surface-in stone-shelf larder) (surface-in draining-board scullery)
    (present hattie kitchen) (present owen boot-room) (present aunt-bea porch) (present wilf dining-room)
    (kept loaf oak-table) (kept tea-towel oak-table) (kept milk-jug oak-table) (kept cheddar stone-shelf) (kept ham stone-shelf) (kept jar-1 stone-shelf) (kept jar-2 dresser) (kept recipe-book dresser) (kept mixing-bowl draining-board) (kept skillet draining-board) (kept egg-basket boot-room)
    (contents jar-1 jam) (contents jar-2 honey)
    (below loaf tea-towel) (stacked-on tea-towel loaf) (to-left-of milk-jug loaf) (to-left-of cheddar ham) (back-of jar-1 ham) (back-of recipe-book jar-2) (stacked-on mixing-bowl skillet) (below skillet mixing-bowl)
    (installed stove kitchen) (installed lantern porch) (lit stove) (unlit lantern))
  (:goal (and)))
