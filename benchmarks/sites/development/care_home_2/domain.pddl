; Assistant for the residential wing
(define (domain careAssistant)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    helper room belonging resident appliance - object
    bedroom - room
    blanket jug walkingFrame - belonging)
  (:predicates
    (helperIn ?h - helper ?r - room)
    (opensOnto ?a ?b - room)
    (isIn ?b - belonging ?r - room)
    (isCarrying ?h - helper ?b - belonging)
    (trayFree ?h - helper)
    (residentIn ?p - resident ?r - room)
    (hasItem ?p - resident ?b - belonging)
    (checkedOn ?p - resident)
    (windowOpen ?r - room)
    (applianceIn ?a - appliance ?r - room)
    (turnedOn ?a - appliance)
    (hasTap ?r - room)
    (filled ?j - jug)
    (tartan ?b - blanket) (knitted ?b - blanket) (grey ?b - blanket)
    (glass ?j - jug) (plastic ?j - jug))

  (:action goTo
    :parameters (?h - helper ?a ?b - room)
    :precondition (and (helperIn ?h ?a) (opensOnto ?a ?b))
    :effect (and (helperIn ?h ?b) (not (helperIn ?h ?a))))
  (:action pickUp
    :parameters (?h - helper ?b - belonging ?r - room)
    :precondition (and (helperIn ?h ?r) (isIn ?b ?r) (trayFree ?h))
    :effect (and (isCarrying ?h ?b) (not (isIn ?b ?r)) (not (trayFree ?h))))
  (:action putDown
    :parameters (?h - helper ?b - belonging ?r - room)
    :precondition (and (helperIn ?h ?r) (isCarrying ?h ?b))
    :effect (and (isIn ?b ?r) (trayFree ?h) (not (isCarrying ?h ?b))))
  (:action handOver
    :parameters (?h - helper ?b - belonging ?p - resident ?r - room)
    :precondition (and (helperIn ?h ?r) (residentIn ?p ?r) (isCarrying ?h ?b))
    :effect (and (hasItem ?p ?b) (trayFree ?h) (not (isCarrying ?h ?b))))
  (:action checkOn
    :parameters (?h - helper ?p - resident ?r - room)
    :precondition (and (helperIn ?h ?r) (residentIn ?p ?r) (not (checkedOn ?p)))
    :effect (checkedOn ?p))
  (:action fillJug
    :parameters (?h - helper ?j - jug ?r - room)
    :precondition (and (helperIn ?h ?r) (hasTap ?r) (isCarrying ?h ?j) (not (filled ?j)))
    :effect (filled ?j))
  (:action openWindow
    :parameters (?h - helper ?r - room)
    :precondition (and (helperIn ?h ?r) (not (windowOpen ?r)))
    :effect (windowOpen ?r))
  (:action closeWindow
    :parameters (?h - helper ?r - room)
    :precondition (and (helperIn ?h ?r) (windowOpen ?r))
    :effect (not (windowOpen ?r)))
  (:action turnOn
    :parameters (?h - helper ?a - appliance ?r - room)
    :precondition (and (helperIn ?h ?r) (applianceIn ?a ?r) (not (turnedOn ?a)))
    :effect (turnedOn ?a))
  (:action turnOff
    :parameters (?h - helper ?a - appliance ?r - room)
    :precondition (and (helperIn ?h ?r) (applianceIn ?a ?r) (turnedOn ?a))
    :effect (not (turnedOn ?a))))
