;; Collections handling and gallery rounds.
(define (domain museum-technician)
  (:requirements :strips :typing :negative-preconditions)
  (:types space portable showcase - object
          gallery - space
          artefact equipment - portable
          vase painting mask - artefact)
  (:predicates
    (is-in-space ?s - space)
    (adjoins ?s ?t - space)
    (kept-in ?p - portable ?s - space)
    (being-carried ?p - portable)
    (cradle-vacant)
    (dusted ?a - artefact)
    (photographed ?a - artefact)
    (has-camera-rig ?s - space)
    (stands-in ?c - showcase ?s - space)
    (case-locked ?c - showcase)
    (alarm-armed ?g - gallery)
    (greek ?a - artefact) (chinese ?a - artefact)
    (wooden ?a - artefact) (golden ?a - artefact)
    (cracked ?a - artefact) (on-loan ?a - artefact))

  (:action walk
    :parameters (?s ?t - space)
    :precondition (and (is-in-space ?s) (adjoins ?s ?t))
    :effect (and (is-in-space ?t) (not (is-in-space ?s))))
  (:action take-up
    :parameters (?p - portable ?s - space)
    :precondition (and (is-in-space ?s) (kept-in ?p ?s) (cradle-vacant))
    :effect (and (being-carried ?p) (not (kept-in ?p ?s)) (not (cradle-vacant))))
  (:action set-down
    :parameters (?p - portable ?s - space)
    :precondition (and (is-in-space ?s) (being-carried ?p))
    :effect (and (kept-in ?p ?s) (cradle-vacant) (not (being-carried ?p))))
  (:action dust
    :parameters (?a - artefact ?s - space)
    :precondition (and (is-in-space ?s) (kept-in ?a ?s) (not (dusted ?a)))
    :effect (dusted ?a))
  (:action photograph
    :parameters (?a - artefact ?s - space)
    :precondition (and (is-in-space ?s) (has-camera-rig ?s) (being-carried ?a) (not (photographed ?a)))
    :effect (photographed ?a))
  (:action lock-case
    :parameters (?c - showcase ?s - space)
    :precondition (and (is-in-space ?s) (stands-in ?c ?s) (not (case-locked ?c)))
    :effect (case-locked ?c))
  (:action unlock-case
    :parameters (?c - showcase ?s - space)
    :precondition (and (is-in-space ?s) (stands-in ?c ?s) (case-locked ?c))
    :effect (not (case-locked ?c)))
  (:action arm-alarm
    :parameters (?g - gallery)
    :precondition (and (is-in-space ?g) (not (alarm-armed ?g)))
    :effect (alarm-armed ?g))
  (:action disarm-alarm
    :parameters (?g - gallery)
    :precondition (and (is-in-space ?g) (alarm-armed ?g))
    :effect (not (alarm-armed ?g))))
