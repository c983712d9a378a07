(define (problem changeover-day) (:domain holiday-park-operations)
  (:objects buggy-1 buggy-2 - utility-vehicle
    reception shower-blk launderette clubhouse play-area compound - facility
    pitch-5 pitch-6 pitch-8 - grass-pitch static-14 static-15 - static-caravan
    gas-1 gas-2 - gas-bottle linen-1 linen-2 - linen-pack
    travel-cot loo-rolls welcome-hamper mallet - deliverable
    recycling-bin general-bin - wheelie-bin ehu-5 ehu-6 - electric-hookup main-barrier - entry-barrier)
  (:init (vehicle-is-located-at buggy-1 reception) (vehicle-is-located-at buggy-2 compound)
    (track-runs-between reception clubhouse) (track-runs-between clubhouse reception) (track-runs-between reception play-area) (track-runs-between play-area reception)
    (track-runs-between reception compound) (track-runs-between compound reception) (track-runs-between compound launderette) (track-runs-between launderette compound)
    (track-runs-between launderette shower-blk) (track-runs-between shower-blk launderette) (track-runs-between play-area shower-blk) (track-runs-between shower-blk play-area)
    (track-runs-between shower-blk pitch-5) (track-runs-between pitch-5 shower-blk) (track-runs-between pitch-5 pitch-6) (track-runs-between pitch-6 pitch-5)
    (track-runs-between pitch-6 pitch-8) (track-runs-between pitch-8 pitch-6) (track-runs-between pitch-8 static-15) (track-runs-between static-15 pitch-8)
    (track-runs-between static-15 static-14) (track-runs-between static-14 static-15) (track-runs-between static-14 clubhouse) (track-runs-between clubhouse static-14)
    (track-runs-between play-area pitch-8) (track-runs-between pitch-8 play-area)
    (deliverable-is-located-at gas-1 compound) (deliverable-is-located-at gas-2 play-area) (contains-propane gas-1) (contains-butane gas-2)
    (deliverable-is-located-at linen-1 launderette) (deliverable-is-located-at linen-2 reception) (double-size linen-1) (single-size linen-2)
    (deliverable-is-located-at travel-cot static-15) (deliverable-is-located-at loo-rolls compound) (deliverable-is-located-at welcome-hamper clubhouse) (deliverable-is-located-at mallet pitch-8)
    (fixture-is-located-at recycling-bin clubhouse) (fixture-is-located-at general-bin play-area)
    (fixture-is-located-at ehu-5 pitch-5) (fixture-is-located-at ehu-6 pitch-6) (fixture-is-located-at main-barrier reception) (hookup-is-live ehu-6)
    (has-a-door reception) (has-a-door shower-blk) (has-a-door launderette) (has-a-door clubhouse) (has-a-door compound) (has-a-door static-14) (has-a-door static-15)
    (premises-are-locked static-14) (premises-are-locked launderette))
  (:goal (and)))
