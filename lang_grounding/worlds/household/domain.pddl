; A one-armed robot in a flat. It needs a free hand to open or close anything.
(define (domain household)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    robot room spot item appliance - object
    furniture person - spot
    container - furniture
    mug book fruit - item)
  (:predicates
    (robot_in ?r - robot ?room - room)
    (connected ?a ?b - room)
    (stands_in ?s - spot ?room - room)
    (installed_in ?a - appliance ?room - room)
    (item_in ?i - item ?room - room)
    (item_at ?i - item ?s - spot)
    (holding ?r - robot ?i - item)
    (hand_empty ?r - robot)
    (closed ?s - spot)
    (light_on ?room - room)
    (running ?a - appliance)
    (dirty ?i - item)
    (has_tap ?f - furniture)
    (red ?i - item) (blue ?i - item) (green ?i - item))

  (:action move
    :parameters (?r - robot ?from ?to - room)
    :precondition (and (robot_in ?r ?from) (connected ?from ?to))
    :effect (and (not (robot_in ?r ?from)) (robot_in ?r ?to)))

  (:action pick
    :parameters (?r - robot ?i - item ?s - spot ?room - room)
    :precondition (and (robot_in ?r ?room) (stands_in ?s ?room) (item_at ?i ?s)
                       (hand_empty ?r) (not (closed ?s)))
    :effect (and (holding ?r ?i)
                 (not (item_at ?i ?s)) (not (item_in ?i ?room)) (not (hand_empty ?r))))

  (:action place
    :parameters (?r - robot ?i - item ?s - spot ?room - room)
    :precondition (and (robot_in ?r ?room) (stands_in ?s ?room) (holding ?r ?i) (not (closed ?s)))
    :effect (and (item_at ?i ?s) (item_in ?i ?room) (hand_empty ?r) (not (holding ?r ?i))))

  (:action open
    :parameters (?r - robot ?c - container ?room - room)
    :precondition (and (robot_in ?r ?room) (stands_in ?c ?room) (hand_empty ?r) (closed ?c))
    :effect (not (closed ?c)))

  (:action close
    :parameters (?r - robot ?c - container ?room - room)
    :precondition (and (robot_in ?r ?room) (stands_in ?c ?room) (hand_empty ?r) (not (closed ?c)))
    :effect (closed ?c))

  (:action wash
    :parameters (?r - robot ?i - item ?f - furniture ?room - room)
    :precondition (and (robot_in ?r ?room) (stands_in ?f ?room) (has_tap ?f) (holding ?r ?i)
                       (dirty ?i))
    :effect (not (dirty ?i)))

  (:action switch_on_light
    :parameters (?r - robot ?room - room)
    :precondition (and (robot_in ?r ?room) (not (light_on ?room)))
    :effect (light_on ?room))

  (:action switch_off_light
    :parameters (?r - robot ?room - room)
    :precondition (and (robot_in ?r ?room) (light_on ?room))
    :effect (not (light_on ?room)))

  (:action turn_on
    :parameters (?r - robot ?a - appliance ?room - room)
    :precondition (and (robot_in ?r ?room) (installed_in ?a ?room) (not (running ?a)))
    :effect (running ?a))

  (:action turn_off
    :parameters (?r - robot ?a - appliance ?room - room)
    :precondition (and (robot_in ?r ?room) (installed_in ?a ?room) (running ?a))
    :effect (not (running ?a)))

  (:action wave
    :parameters (?r - robot)
    :precondition (hand_empty ?r)
    :effect (and)))
