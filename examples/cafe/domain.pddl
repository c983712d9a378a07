(define (domain cafe)
  (:requirements :strips :typing)
  (:types place item)
  (:predicates (robot_at ?p - place) (item_at ?i - item ?p - place) (carrying ?i - item) (tray_free))
  (:action drive
    :parameters (?from ?to - place)
    :precondition (robot_at ?from)
    :effect (and (not (robot_at ?from)) (robot_at ?to)))
  (:action load
    :parameters (?i - item ?p - place)
    :precondition (and (robot_at ?p) (item_at ?i ?p) (tray_free))
    :effect (and (carrying ?i) (not (item_at ?i ?p)) (not (tray_free))))
  (:action unload
    :parameters (?i - item ?p - place)
    :precondition (and (robot_at ?p) (carrying ?i))
    :effect (and (item_at ?i ?p) (tray_free) (not (carrying ?i)))))
