(define (problem race_day) (:domain racecourse)
  (:objects dobbin - robot
    yard parade_ring weighing_rm tack_rm stewards_office grandstand horsewalk winners_encl - place
    box_1 box_2 box_3 - stable
    track_gate lorry_gate - gate
    yard_trough ring_trough - trough
    sprinklers misting_fan tannoy - machine
    saddle_4 saddle_7 saddle_9 - saddle
    rug_1 rug_2 - rug
    bucket_1 bucket_2 - bucket
    trophy racecards silks going_stick - sundry)
  (:init (robot_at dobbin yard)
    (connected yard box_1) (connected box_1 yard) (connected yard box_2) (connected box_2 yard) (connected yard box_3) (connected box_3 yard)
    (connected yard tack_rm) (connected tack_rm yard) (connected yard horsewalk) (connected horsewalk yard)
    (connected yard parade_ring) (connected parade_ring yard) (connected yard grandstand) (connected grandstand yard)
    (connected horsewalk weighing_rm) (connected weighing_rm horsewalk) (connected parade_ring weighing_rm) (connected weighing_rm parade_ring)
    (connected parade_ring winners_encl) (connected winners_encl parade_ring) (connected grandstand winners_encl) (connected winners_encl grandstand)
    (connected grandstand stewards_office) (connected stewards_office grandstand) (connected weighing_rm stewards_office) (connected stewards_office weighing_rm)
    (fixed_at track_gate horsewalk) (fixed_at lorry_gate yard) (fixed_at yard_trough yard) (fixed_at ring_trough parade_ring)
    (fixed_at sprinklers parade_ring) (fixed_at misting_fan winners_encl) (fixed_at tannoy grandstand)
    (item_at saddle_4 tack_rm) (item_at saddle_7 weighing_rm) (item_at saddle_9 horsewalk)
    (item_at rug_1 parade_ring) (item_at rug_2 tack_rm) (green rug_1) (navy rug_2)
    (item_at bucket_1 yard) (item_at bucket_2 box_3) (holds_oats bucket_1) (holds_ice bucket_2)
    (item_at trophy stewards_office) (item_at racecards grandstand) (item_at silks tack_rm) (item_at going_stick horsewalk)
    (gate_open lorry_gate) (running sprinklers) (running tannoy) (lockable tack_rm) (lockable stewards_office) (lockable weighing_rm) (locked stewards_office))
  (:goal (and)))
