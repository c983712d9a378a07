;; Larch House: ground floor support robot (no personal care, no medication)
(define (domain larch-house)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    helper place item resident appliance - object
    bedroom - place
    meal linen walking-aid jug - item)
  (:predicates
    (helper-is-in ?h - helper ?p - place) (leads-to ?a ?b - place)
    (left-in ?i - item ?p - place) (bearing ?h - helper ?i - item) (unladen ?h - helper)
    (resting-in ?r - resident ?p - place) (fitted-in ?a - appliance ?p - place)
    (has-oven ?p - place) (has-washer ?p - place) (has-tap ?p - place)
    (reheated ?m - meal) (laundered ?l - linen) (refilled ?j - jug) (disinfected ?w - walking-aid)
    (checked-on ?r - resident) (bed-made ?b - bedroom) (curtains-open ?b - bedroom)
    (call-bell-ringing ?b - bedroom) (switched-on ?a - appliance)
    (pureed ?m - meal) (diabetic ?m - meal) (vegetarian ?m - meal)
    (woollen ?l - linen) (wheeled ?w - walking-aid) (blue ?j - jug) (red ?j - jug))

  (:action go-through
    :parameters (?h - helper ?p ?q - place)
    :precondition (and (helper-is-in ?h ?p) (leads-to ?p ?q))
    :effect (and (helper-is-in ?h ?q) (not (helper-is-in ?h ?p))))
  (:action collect
    :parameters (?h - helper ?i - item ?p - place)
    :precondition (and (helper-is-in ?h ?p) (left-in ?i ?p) (unladen ?h))
    :effect (and (bearing ?h ?i) (not (left-in ?i ?p)) (not (unladen ?h))))
  (:action set-down
    :parameters (?h - helper ?i - item ?p - place)
    :precondition (and (helper-is-in ?h ?p) (bearing ?h ?i))
    :effect (and (left-in ?i ?p) (unladen ?h) (not (bearing ?h ?i))))
  (:action reheat-meal
    :parameters (?h - helper ?i - meal ?p - place)
    :precondition (and (helper-is-in ?h ?p) (has-oven ?p) (bearing ?h ?i) (not (reheated ?i)))
    :effect (and (reheated ?i)))
  (:action launder
    :parameters (?h - helper ?i - linen ?p - place)
    :precondition (and (helper-is-in ?h ?p) (has-washer ?p) (bearing ?h ?i) (not (laundered ?i)))
    :effect (and (laundered ?i)))
  (:action refill-jug
    :parameters (?h - helper ?i - jug ?p - place)
    :precondition (and (helper-is-in ?h ?p) (has-tap ?p) (bearing ?h ?i) (not (refilled ?i)))
    :effect (and (refilled ?i)))
  (:action disinfect-aid
    :parameters (?h - helper ?w - walking-aid ?p - place)
    :precondition (and (helper-is-in ?h ?p) (left-in ?w ?p) (not (disinfected ?w)))
    :effect (and (disinfected ?w)))
  (:action welfare-check
    :parameters (?h - helper ?r - resident ?p - place)
    :precondition (and (helper-is-in ?h ?p) (resting-in ?r ?p) (not (checked-on ?r)))
    :effect (and (checked-on ?r)))
  (:action make-bed
    :parameters (?h - helper ?b - bedroom)
    :precondition (and (helper-is-in ?h ?b) (not (bed-made ?b)))
    :effect (and (bed-made ?b)))
  (:action open-curtains
    :parameters (?h - helper ?b - bedroom)
    :precondition (and (helper-is-in ?h ?b) (not (curtains-open ?b)))
    :effect (and (curtains-open ?b)))
  (:action close-curtains
    :parameters (?h - helper ?b - bedroom)
    :precondition (and (helper-is-in ?h ?b) (curtains-open ?b))
    :effect (and (not (curtains-open ?b))))
  (:action reset-call-bell
    :parameters (?h - helper ?b - bedroom)
    :precondition (and (helper-is-in ?h ?b) (call-bell-ringing ?b))
    :effect (and (not (call-bell-ringing ?b))))
  (:action switch-on
    :parameters (?h - helper ?a - appliance ?p - place)
    :precondition (and (helper-is-in ?h ?p) (fitted-in ?a ?p) (not (switched-on ?a)))
    :effect (and (switched-on ?a)))
  (:action switch-off
    :parameters (?h - helper ?a - appliance ?p - place)
    :precondition (and (helper-is-in ?h ?p) (fitted-in ?a ?p) (switched-on ?a))
    :effect (and (not (switched-on ?a))))
)
