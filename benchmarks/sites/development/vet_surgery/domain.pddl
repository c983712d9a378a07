; Nursing assistant for a small-animal practice.
(define (domain vetSurgery)
  (:requirements :strips :typing :negative-preconditions)
  (:types area load appliance shade - object
          consultRoom ward - area
          patient supply - load
          cat dog rabbit - patient
          kit sample blanket - supply)
  (:predicates
    (botIn ?a - area) (doorBetween ?a ?b - area)
    (isIn ?l - load ?a - area) (carrying ?l - load) (unladen)
    (hasShade ?l - load ?s - shade)
    (fittedIn ?x - appliance ?a - area) (running ?x - appliance)
    (hasScales ?a - area) (hasAutoclave ?a - area) (hasCentrifuge ?a - area)
    (weighed ?p - patient) (fed ?p - patient) (wearingCone ?p - patient)
    (sterilised ?k - kit) (spun ?s - sample) (disinfected ?a - area)
    (elderly ?p - patient) (diabetic ?p - patient) (spaniel ?d - dog) (terrier ?d - dog))

  (:action driveTo
    :parameters (?a ?b - area)
    :precondition (and (botIn ?a) (doorBetween ?a ?b))
    :effect (and (botIn ?b) (not (botIn ?a))))
  (:action pickUp
    :parameters (?l - load ?a - area)
    :precondition (and (botIn ?a) (isIn ?l ?a) (unladen))
    :effect (and (carrying ?l) (not (isIn ?l ?a)) (not (unladen))))
  (:action putDown
    :parameters (?l - load ?a - area)
    :precondition (and (botIn ?a) (carrying ?l))
    :effect (and (isIn ?l ?a) (unladen) (not (carrying ?l))))
  (:action weigh
    :parameters (?p - patient ?a - area)
    :precondition (and (botIn ?a) (hasScales ?a) (carrying ?p) (not (weighed ?p)))
    :effect (and (weighed ?p)))
  (:action feed
    :parameters (?p - patient ?a - area)
    :precondition (and (botIn ?a) (isIn ?p ?a) (not (fed ?p)))
    :effect (and (fed ?p)))
  (:action fitCone
    :parameters (?p - patient ?a - area)
    :precondition (and (botIn ?a) (isIn ?p ?a) (not (wearingCone ?p)))
    :effect (and (wearingCone ?p)))
  (:action removeCone
    :parameters (?p - patient ?a - area)
    :precondition (and (botIn ?a) (isIn ?p ?a) (wearingCone ?p))
    :effect (and (not (wearingCone ?p))))
  (:action sterilise
    :parameters (?k - kit ?a - area)
    :precondition (and (botIn ?a) (hasAutoclave ?a) (carrying ?k) (not (sterilised ?k)))
    :effect (and (sterilised ?k)))
  (:action spinSample
    :parameters (?s - sample ?a - area)
    :precondition (and (botIn ?a) (hasCentrifuge ?a) (carrying ?s) (not (spun ?s)))
    :effect (and (spun ?s)))
  (:action disinfect
    :parameters (?a - area)
    :precondition (and (botIn ?a) (unladen) (not (disinfected ?a)))
    :effect (and (disinfected ?a)))
  (:action powerOn
    :parameters (?x - appliance ?a - area)
    :precondition (and (botIn ?a) (fittedIn ?x ?a) (not (running ?x)))
    :effect (and (running ?x)))
  (:action powerOff
    :parameters (?x - appliance ?a - area)
    :precondition (and (botIn ?a) (fittedIn ?x ?a) (running ?x))
    :effect (and (not (running ?x)))))
