; T2 baggage / PRM equipment tug
; loc = location, chk = check, xr = x-ray
(define (domain t2-tug)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    agv loc obj belt - object
    gate stand - loc
    bag wheelchair - obj)
  (:predicates
    (pos ?v - agv ?l - loc)
    (lnk ?a ?b - loc)
    (obj-loc ?o - obj ?l - loc)
    (ldd ?v - agv ?o - obj)
    (avail ?v - agv)
    (xr-unit ?l - loc)
    (screened ?o - obj)
    (tagged ?b - bag)
    (belt-loc ?c - belt ?l - loc)
    (belt-run ?c - belt)
    (sign-lit ?g - gate)
    (chrgr ?l - loc)
    (batt-full ?v - agv)
    (priority ?b - bag) (oversize ?b - bag) (fragile ?b - bag) (unclaimed ?b - bag)
    (electric ?w - wheelchair) (manual ?w - wheelchair))

  (:action mv
    :parameters (?v - agv ?a ?b - loc)
    :precondition (and (pos ?v ?a) (lnk ?a ?b))
    :effect (and (pos ?v ?b) (not (pos ?v ?a))))
  (:action ld
    :parameters (?v - agv ?o - obj ?l - loc)
    :precondition (and (pos ?v ?l) (obj-loc ?o ?l) (avail ?v))
    :effect (and (ldd ?v ?o) (not (obj-loc ?o ?l)) (not (avail ?v))))
  (:action unld
    :parameters (?v - agv ?o - obj ?l - loc)
    :precondition (and (pos ?v ?l) (ldd ?v ?o))
    :effect (and (obj-loc ?o ?l) (avail ?v) (not (ldd ?v ?o))))
  (:action xray-screen
    :parameters (?v - agv ?o - obj ?l - loc)
    :precondition (and (pos ?v ?l) (xr-unit ?l) (ldd ?v ?o) (not (screened ?o)))
    :effect (screened ?o))
  (:action tag-bag
    :parameters (?v - agv ?b - bag ?l - loc)
    :precondition (and (pos ?v ?l) (obj-loc ?b ?l) (not (tagged ?b)))
    :effect (tagged ?b))
  (:action belt-start
    :parameters (?v - agv ?c - belt ?l - loc)
    :precondition (and (pos ?v ?l) (belt-loc ?c ?l) (not (belt-run ?c)))
    :effect (belt-run ?c))
  (:action belt-stop
    :parameters (?v - agv ?c - belt ?l - loc)
    :precondition (and (pos ?v ?l) (belt-loc ?c ?l) (belt-run ?c))
    :effect (not (belt-run ?c)))
  (:action sign-on
    :parameters (?v - agv ?g - gate)
    :precondition (and (pos ?v ?g) (not (sign-lit ?g)))
    :effect (sign-lit ?g))
  (:action sign-off
    :parameters (?v - agv ?g - gate)
    :precondition (and (pos ?v ?g) (sign-lit ?g))
    :effect (not (sign-lit ?g)))
  (:action rechg
    :parameters (?v - agv ?l - loc)
    :precondition (and (pos ?v ?l) (chrgr ?l) (not (batt-full ?v)))
    :effect (batt-full ?v)))
