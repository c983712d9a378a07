;; Practice porter. Patients travel in their carriers.
(define (domain vet-porter)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    porter rm cargo lamp - object
    consult-rm - rm
    patient supply - cargo
    cat dog rabbit - patient)
  (:predicates
    (porter-at ?p - porter ?r - rm)
    (doorway ?r1 ?r2 - rm)
    (at ?c - cargo ?r - rm)
    (transporting ?p - porter ?c - cargo)
    (unladen ?p - porter)
    (fed ?a - patient)
    (weighed ?a - patient)
    (scales-in ?r - rm)
    (disinfected ?r - rm)
    (lamp-in ?l - lamp ?r - rm)
    (lit ?l - lamp)
    (blinds-down ?r - rm)
    (ginger ?a - patient) (tabby ?a - patient) (black ?a - patient)
    (terrier ?d - dog) (spaniel ?d - dog) (elderly ?a - patient))

  (:action roll
    :parameters (?p - porter ?r1 ?r2 - rm)
    :precondition (and (porter-at ?p ?r1) (doorway ?r1 ?r2))
    :effect (and (porter-at ?p ?r2) (not (porter-at ?p ?r1))))
  (:action get
    :parameters (?p - porter ?c - cargo ?r - rm)
    :precondition (and (porter-at ?p ?r) (at ?c ?r) (unladen ?p))
    :effect (and (transporting ?p ?c) (not (at ?c ?r)) (not (unladen ?p))))
  (:action put
    :parameters (?p - porter ?c - cargo ?r - rm)
    :precondition (and (porter-at ?p ?r) (transporting ?p ?c))
    :effect (and (at ?c ?r) (unladen ?p) (not (transporting ?p ?c))))
  (:action feed
    :parameters (?p - porter ?a - patient ?r - rm)
    :precondition (and (porter-at ?p ?r) (at ?a ?r) (not (fed ?a)))
    :effect (fed ?a))
  (:action weigh
    :parameters (?p - porter ?a - patient ?r - rm)
    :precondition (and (porter-at ?p ?r) (scales-in ?r) (at ?a ?r) (not (weighed ?a)))
    :effect (weighed ?a))
  (:action disinfect
    :parameters (?p - porter ?r - rm)
    :precondition (and (porter-at ?p ?r) (unladen ?p) (not (disinfected ?r)))
    :effect (disinfected ?r))
  (:action lamp-on
    :parameters (?p - porter ?l - lamp ?r - rm)
    :precondition (and (porter-at ?p ?r) (lamp-in ?l ?r) (not (lit ?l)))
    :effect (lit ?l))
  (:action lamp-off
    :parameters (?p - porter ?l - lamp ?r - rm)
    :precondition (and (porter-at ?p ?r) (lamp-in ?l ?r) (lit ?l))
    :effect (not (lit ?l)))
  (:action lower-blinds
    :parameters (?p - porter ?r - rm)
    :precondition (and (porter-at ?p ?r) (not (blinds-down ?r)))
    :effect (blinds-down ?r))
  (:action raise-blinds
    :parameters (?p - porter ?r - rm)
    :precondition (and (porter-at ?p ?r) (blinds-down ?r))
    :effect (not (blinds-down ?r))))
