; mobile manipulator, molecular biology lab
(define (domain lab_mm)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    robot station labware device - object
    bench - station
    tube plate flask - labware)
  (:predicates
    (base_at ?r - robot ?s - station)
    (path ?a ?b - station)
    (lw_at ?l - labware ?s - station)
    (gripped ?r - robot ?l - labware)
    (gripper_free ?r - robot)
    (dev_at ?d - device ?s - station)
    (powered ?d - device)
    (can_spin ?s - station)
    (can_seal ?s - station)
    (centrifuged ?t - tube)
    (capped ?t - tube)
    (sealed ?p - plate)
    (labelled ?l - labware)
    (contains_blood ?t - tube) (contains_saliva ?t - tube) (contains_plasma ?t - tube)
    (sterile ?l - labware) (contaminated ?l - labware))

  (:action nav_to
    :parameters (?r - robot ?a ?b - station)
    :precondition (and (base_at ?r ?a) (path ?a ?b))
    :effect (and (base_at ?r ?b) (not (base_at ?r ?a))))
  (:action pick_lw
    :parameters (?r - robot ?l - labware ?s - station)
    :precondition (and (base_at ?r ?s) (lw_at ?l ?s) (gripper_free ?r))
    :effect (and (gripped ?r ?l) (not (lw_at ?l ?s)) (not (gripper_free ?r))))
  (:action place_lw
    :parameters (?r - robot ?l - labware ?s - station)
    :precondition (and (base_at ?r ?s) (gripped ?r ?l))
    :effect (and (lw_at ?l ?s) (gripper_free ?r) (not (gripped ?r ?l))))
  (:action centrifuge_tube
    :parameters (?r - robot ?t - tube ?s - station)
    :precondition (and (base_at ?r ?s) (can_spin ?s) (gripped ?r ?t) (capped ?t) (not (centrifuged ?t)))
    :effect (centrifuged ?t))
  (:action cap_tube
    :parameters (?r - robot ?t - tube ?s - station)
    :precondition (and (base_at ?r ?s) (lw_at ?t ?s) (not (capped ?t)))
    :effect (capped ?t))
  (:action uncap_tube
    :parameters (?r - robot ?t - tube ?s - station)
    :precondition (and (base_at ?r ?s) (lw_at ?t ?s) (capped ?t))
    :effect (not (capped ?t)))
  (:action seal_plate
    :parameters (?r - robot ?p - plate ?s - station)
    :precondition (and (base_at ?r ?s) (can_seal ?s) (gripped ?r ?p) (not (sealed ?p)))
    :effect (sealed ?p))
  (:action apply_label
    :parameters (?r - robot ?l - labware ?s - station)
    :precondition (and (base_at ?r ?s) (lw_at ?l ?s) (not (labelled ?l)))
    :effect (labelled ?l))
  (:action power_on
    :parameters (?r - robot ?d - device ?s - station)
    :precondition (and (base_at ?r ?s) (dev_at ?d ?s) (not (powered ?d)))
    :effect (powered ?d))
  (:action power_off
    :parameters (?r - robot ?d - device ?s - station)
    :precondition (and (base_at ?r ?s) (dev_at ?d ?s) (powered ?d))
    :effect (not (powered ?d))))
