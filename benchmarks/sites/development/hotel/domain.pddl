;; Guest-floor runner: amenities out, trays back.
(define (domain hotel-runner)
  (:requirements :strips :typing :negative-preconditions)
  (:types place article - object
          guest-room hallway - place
          suitcase tray towel pillow - article)
  (:predicates
    (runner-at ?p - place)
    (located ?a - article ?p - place)
    (on-board ?a - article)
    (bin-empty)
    (leads-to ?p ?q - place)
    (curtains-open ?g - guest-room)
    (aircon-on ?g - guest-room)
    (vacuumed ?p - place)
    (has-washer ?p - place)
    (laundered ?t - towel)
    (black ?s - suitcase) (silver ?s - suitcase) (brown ?s - suitcase)
    (heavy ?s - suitcase)
    (firm ?p - pillow) (soft ?p - pillow))

  (:action travel
    :parameters (?p ?q - place)
    :precondition (and (runner-at ?p) (leads-to ?p ?q))
    :effect (and (runner-at ?q) (not (runner-at ?p))))
  (:action collect
    :parameters (?a - article ?p - place)
    :precondition (and (runner-at ?p) (located ?a ?p) (bin-empty))
    :effect (and (on-board ?a) (not (located ?a ?p)) (not (bin-empty))))
  (:action deliver
    :parameters (?a - article ?p - place)
    :precondition (and (runner-at ?p) (on-board ?a))
    :effect (and (located ?a ?p) (bin-empty) (not (on-board ?a))))
  (:action open-curtains
    :parameters (?g - guest-room)
    :precondition (and (runner-at ?g) (not (curtains-open ?g)))
    :effect (curtains-open ?g))
  (:action close-curtains
    :parameters (?g - guest-room)
    :precondition (and (runner-at ?g) (curtains-open ?g))
    :effect (not (curtains-open ?g)))
  (:action turn-on-aircon
    :parameters (?g - guest-room)
    :precondition (and (runner-at ?g) (not (aircon-on ?g)))
    :effect (aircon-on ?g))
  (:action turn-off-aircon
    :parameters (?g - guest-room)
    :precondition (and (runner-at ?g) (aircon-on ?g))
    :effect (not (aircon-on ?g)))
  (:action vacuum
    :parameters (?p - place)
    :precondition (and (runner-at ?p) (not (vacuumed ?p)))
    :effect (vacuumed ?p))
  (:action launder
    :parameters (?t - towel ?p - place)
    :precondition (and (runner-at ?p) (has-washer ?p) (on-board ?t) (not (laundered ?t)))
    :effect (laundered ?t)))
