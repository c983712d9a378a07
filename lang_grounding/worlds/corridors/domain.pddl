; A robot that turns on the spot and drives along corridors, carrying one thing at a time.
(define (domain corridors)
  (:requirements :strips :typing :negative-preconditions :conditional-effects)
  (:types robot place heading flooring landmark item)
  (:predicates
    (robot_at ?r - robot ?p - place)
    (facing ?r - robot ?h - heading)
    (corridor ?from ?to - place ?h - heading)
    (floor ?from ?to - place ?f - flooring)
    (stands_at ?l - landmark ?p - place)
    (item_at ?i - item ?p - place)
    (holding ?r - robot ?i - item)
    (hand_empty ?r - robot))

  (:action move
    :parameters (?r - robot ?from ?to - place ?h - heading)
    :precondition (and (robot_at ?r ?from) (facing ?r ?h) (corridor ?from ?to ?h))
    :effect (and (not (robot_at ?r ?from)) (robot_at ?r ?to)))

  ; It does not need the old heading, so the robot may start without knowing one.
  (:action face
    :parameters (?r - robot ?to - place ?h - heading)
    :precondition (and (robot_at ?r ?to) (not (facing ?r ?h)))
    :effect (and (facing ?r ?h)
                 (forall (?old - heading) (when (facing ?r ?old) (not (facing ?r ?old))))))

  (:action pick_up
    :parameters (?r - robot ?i - item ?p - place)
    :precondition (and (robot_at ?r ?p) (item_at ?i ?p) (hand_empty ?r))
    :effect (and (holding ?r ?i) (not (item_at ?i ?p)) (not (hand_empty ?r))))

  (:action put_down
    :parameters (?r - robot ?i - item ?p - place)
    :precondition (and (robot_at ?r ?p) (holding ?r ?i))
    :effect (and (item_at ?i ?p) (hand_empty ?r) (not (holding ?r ?i)))))
