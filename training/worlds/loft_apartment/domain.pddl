(define (domain loft_apartment)
 (:requirements :strips :typing :negative-preconditions)
 (:types robot person spot item - object
  area furniture - spot
  table lamp appliance - furniture
  mug book apple vessel - item
  bowl tote_bag - vessel)
 (:predicates (robot_at ?r - robot ?s - spot) (located_in ?f - furniture ?a - area) (standing_by ?p - person ?s - spot)
  (rests_at ?i - item ?f - furniture) (inside ?i - item ?v - vessel) (under ?i - item ?f - furniture) (next_to ?a - item ?b - item)
  (holding ?r - robot ?i - item) (has ?p - person ?i - item) (is_open ?a - appliance) (lit ?l - lamp)
  (clean ?i - item) (sliced ?a - apple) (chilled ?i - item) (red ?i - item) (green ?i - item) (white ?i - item) (black ?i - item))
 (:action drive :parameters (?r - robot ?a - spot ?b - spot) :precondition (robot_at ?r ?a) :effect (and (not (robot_at ?r ?a)) (robot_at ?r ?b)))
 (:action pick_up :parameters (?r - robot ?i - item ?f - furniture) :precondition (and (robot_at ?r ?f) (rests_at ?i ?f)) :effect (and (holding ?r ?i) (not (rests_at ?i ?f))))
 (:action pick_from_under :parameters (?r - robot ?i - item ?f - furniture) :precondition (and (robot_at ?r ?f) (under ?i ?f)) :effect (and (holding ?r ?i) (not (under ?i ?f))))
 (:action set_down :parameters (?r - robot ?i - item ?f - furniture) :precondition (and (robot_at ?r ?f) (holding ?r ?i)) :effect (and (rests_at ?i ?f) (not (holding ?r ?i))))
 (:action put_inside :parameters (?r - robot ?i - item ?v - vessel) :precondition (holding ?r ?i) :effect (and (inside ?i ?v) (not (holding ?r ?i))))
 (:action hand_over :parameters (?r - robot ?i - item ?p - person ?s - spot) :precondition (and (holding ?r ?i) (standing_by ?p ?s) (robot_at ?r ?s)) :effect (and (has ?p ?i) (not (holding ?r ?i))))
 (:action open_appliance :parameters (?r - robot ?a - appliance) :precondition (robot_at ?r ?a) :effect (is_open ?a))
 (:action close_appliance :parameters (?r - robot ?a - appliance) :precondition (robot_at ?r ?a) :effect (not (is_open ?a)))
 (:action lamp_on :parameters (?r - robot ?l - lamp) :precondition (robot_at ?r ?l) :effect (lit ?l))
 (:action lamp_off :parameters (?r - robot ?l - lamp) :precondition (robot_at ?r ?l) :effect (not (lit ?l)))
 (:action wash :parameters (?r - robot ?i - item) :precondition (holding ?r ?i) :effect (clean ?i))
 (:action slice :parameters (?r - robot ?a - apple) :precondition (holding ?r ?a) :effect (sliced ?a))
 (:action chill :parameters (?r - robot ?i - item) :precondition (holding ?r ?i) :effect (chilled ?i)))
