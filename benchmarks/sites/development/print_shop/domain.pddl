;;; Shop-floor helper. Paper colour is an object so new stock needs no domain change.
(define (domain printshop)
  (:requirements :strips :typing :negative-preconditions)
  (:types spot thing machine colour - object
          job ream cartridge - thing)
  (:predicates
    (here ?s - spot)
    (next_to ?s1 ?s2 - spot)
    (sits_at ?t - thing ?s - spot)
    (have ?t - thing)
    (arms_free)
    (colour_of ?t - thing ?c - colour)
    (installed_at ?m - machine ?s - spot)
    (switched_on ?m - machine)
    (for_cutting ?s - spot) (for_laminating ?s - spot) (for_binding ?s - spot)
    (trimmed ?j - job) (laminated ?j - job) (bound ?j - job)
    (rush ?j - job) (glossy ?j - job)
    (swept ?s - spot))

  (:action goto
    :parameters (?s1 ?s2 - spot)
    :precondition (and (here ?s1) (next_to ?s1 ?s2))
    :effect (and (not (here ?s1)) (here ?s2)))
  (:action take
    :parameters (?t - thing ?s - spot)
    :precondition (and (here ?s) (sits_at ?t ?s) (arms_free))
    :effect (and (have ?t) (not (sits_at ?t ?s)) (not (arms_free))))
  (:action leave
    :parameters (?t - thing ?s - spot)
    :precondition (and (here ?s) (have ?t))
    :effect (and (sits_at ?t ?s) (arms_free) (not (have ?t))))
  (:action trim
    :parameters (?j - job ?s - spot)
    :precondition (and (here ?s) (for_cutting ?s) (have ?j) (not (trimmed ?j)))
    :effect (trimmed ?j))
  (:action laminate
    :parameters (?j - job ?s - spot)
    :precondition (and (here ?s) (for_laminating ?s) (have ?j) (not (laminated ?j)))
    :effect (laminated ?j))
  (:action bind
    :parameters (?j - job ?s - spot)
    :precondition (and (here ?s) (for_binding ?s) (have ?j) (not (bound ?j)))
    :effect (bound ?j))
  (:action sweep
    :parameters (?s - spot)
    :precondition (and (here ?s) (arms_free) (not (swept ?s)))
    :effect (swept ?s))
  (:action start_up
    :parameters (?m - machine ?s - spot)
    :precondition (and (here ?s) (installed_at ?m ?s) (not (switched_on ?m)))
    :effect (switched_on ?m))
  (:action shut_down
    :parameters (?m - machine ?s - spot)
    :precondition (and (here ?s) (installed_at ?m ?s) (switched_on ?m))
    :effect (not (switched_on ?m))))
