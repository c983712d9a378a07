(define (problem morning)
  (:domain cafe)
  (:objects counter table_1 table_2 - place
            espresso croissant - item)
  (:init (robot_at table_1) (tray_free) (item_at espresso counter) (item_at croissant counter))
  (:goal (and)))
