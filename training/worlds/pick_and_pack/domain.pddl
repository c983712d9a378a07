(define (domain pick_pack)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    robot location item box - object
  )
  (:predicates
    (robot_at ?r - robot ?l - location)
    (item_at ?i - item ?l - location)
    (box_at ?b - box ?l - location)
    (holding ?r - robot ?i - item)
    (free ?r - robot)
    (in ?i - item ?b - box)
    (sealed ?b - box)
    (labelled ?b - box)
  )
  (:action goto
    :parameters (?r - robot ?from - location ?to - location)
    :precondition (and (robot_at ?r ?from))
    :effect (and (not (robot_at ?r ?from)) (robot_at ?r ?to)))
  (:action pick
    :parameters (?r - robot ?i - item ?l - location)
    :precondition (and (robot_at ?r ?l) (item_at ?i ?l) (free ?r))
    :effect (and (holding ?r ?i) (not (free ?r)) (not (item_at ?i ?l))))
  (:action place
    :parameters (?r - robot ?i - item ?l - location)
    :precondition (and (robot_at ?r ?l) (holding ?r ?i))
    :effect (and (item_at ?i ?l) (free ?r) (not (holding ?r ?i))))
  (:action pack
    :parameters (?r - robot ?i - item ?b - box ?l - location)
    :precondition (and (robot_at ?r ?l) (box_at ?b ?l) (holding ?r ?i) (not (sealed ?b)))
    :effect (and (in ?i ?b) (free ?r) (not (holding ?r ?i))))
  (:action seal
    :parameters (?r - robot ?b - box ?l - location)
    :precondition (and (robot_at ?r ?l) (box_at ?b ?l) (free ?r))
    :effect (and (sealed ?b)))
  (:action label
    :parameters (?r - robot ?b - box ?l - location)
    :precondition (and (robot_at ?r ?l) (box_at ?b ?l) (sealed ?b))
    :effect (and (labelled ?b)))
)
