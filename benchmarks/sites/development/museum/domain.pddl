;; Collections technician's assistant: object moves, documentation, gallery care.
(define (domain museum-technician)
  (:requirements :strips :typing :negative-preconditions)
  (:types space movable showcase - object
          gallery - space
          exhibit easel - movable
          painting vase mask - exhibit)
  (:predicates
    (stationed-in ?s - space) (opens-onto ?s ?t - space)
    (housed-in ?m - movable ?s - space) (cradling ?m - movable) (cradle-clear)
    (built-into ?c - showcase ?s - space) (locked ?c - showcase)
    (spotlights-on ?g - gallery) (roped-off ?g - gallery)
    (has-camera-rig ?s - space) (has-packing-bench ?s - space)
    (photographed ?e - exhibit) (crated ?e - exhibit) (dusted ?e - exhibit) (labelled ?e - exhibit)
    (portrait ?p - painting) (seascape ?p - painting) (on-loan ?e - exhibit)
    (porcelain ?v - vase) (terracotta ?v - vase) (cracked ?v - vase)
    (gold ?m - mask) (wooden ?m - mask))

  (:action glide
    :parameters (?s ?t - space)
    :precondition (and (stationed-in ?s) (opens-onto ?s ?t))
    :effect (and (stationed-in ?t) (not (stationed-in ?s))))
  (:action lift
    :parameters (?m - movable ?s - space)
    :precondition (and (stationed-in ?s) (housed-in ?m ?s) (cradle-clear))
    :effect (and (cradling ?m) (not (housed-in ?m ?s)) (not (cradle-clear))))
  (:action set-down
    :parameters (?m - movable ?s - space)
    :precondition (and (stationed-in ?s) (cradling ?m))
    :effect (and (housed-in ?m ?s) (cradle-clear) (not (cradling ?m))))
  (:action photograph
    :parameters (?e - exhibit ?s - space)
    :precondition (and (stationed-in ?s) (has-camera-rig ?s) (cradling ?e) (not (photographed ?e)))
    :effect (and (photographed ?e)))
  (:action crate
    :parameters (?e - exhibit ?s - space)
    :precondition (and (stationed-in ?s) (has-packing-bench ?s) (cradling ?e) (not (crated ?e)))
    :effect (and (crated ?e)))
  (:action dust
    :parameters (?e - exhibit ?s - space)
    :precondition (and (stationed-in ?s) (housed-in ?e ?s) (not (dusted ?e)))
    :effect (and (dusted ?e)))
  (:action label
    :parameters (?e - exhibit ?s - space)
    :precondition (and (stationed-in ?s) (housed-in ?e ?s) (not (labelled ?e)))
    :effect (and (labelled ?e)))
  (:action lock-case
    :parameters (?c - showcase ?s - space)
    :precondition (and (stationed-in ?s) (built-into ?c ?s) (not (locked ?c)))
    :effect (and (locked ?c)))
  (:action unlock-case
    :parameters (?c - showcase ?s - space)
    :precondition (and (stationed-in ?s) (built-into ?c ?s) (locked ?c))
    :effect (and (not (locked ?c))))
  (:action light-gallery
    :parameters (?g - gallery)
    :precondition (and (stationed-in ?g) (not (spotlights-on ?g)))
    :effect (and (spotlights-on ?g)))
  (:action darken-gallery
    :parameters (?g - gallery)
    :precondition (and (stationed-in ?g) (spotlights-on ?g))
    :effect (and (not (spotlights-on ?g))))
  (:action rope-off
    :parameters (?g - gallery)
    :precondition (and (stationed-in ?g) (not (roped-off ?g)))
    :effect (and (roped-off ?g)))
  (:action remove-ropes
    :parameters (?g - gallery)
    :precondition (and (stationed-in ?g) (roped-off ?g))
    :effect (and (not (roped-off ?g)))))
