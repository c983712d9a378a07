(define (problem order_17)
  (:domain pick_pack)
  (:objects
    r1 r2 - robot
    loc_a loc_b loc_c bench outbound - location
    book mug soap cable1 cable2 torch tshirt - item
    box1 box2 box3 - box
  )
  (:init
    (robot_at r1 loc_b) (robot_at r2 outbound) (free r2) (holding r1 torch)
    (item_at book loc_a) (item_at mug loc_a) (item_at soap loc_b) (item_at cable1 loc_b) (item_at cable2 loc_c)
    (in tshirt box3) (sealed box3)
    (box_at box1 bench) (box_at box2 loc_c) (box_at box3 outbound)
  )
  (:goal (and))
)
