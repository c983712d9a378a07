; TRACKED SITE CARRIER
(define (domain SITE-CARRIER)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    AREA MATL PLANT BARRIER - object
    PLOT - AREA
    PALLET BEAM TOOL - MATL)
  (:predicates
    (CARRIER-AT ?A - AREA)
    (HAUL-ROAD ?A ?B - AREA)
    (MATL-AT ?M - MATL ?A - AREA)
    (ON-DECK ?M - MATL)
    (DECK-CLEAR)
    (COVERED ?M - MATL)
    (SURVEYED ?P - PLOT)
    (COMPACTED ?P - PLOT)
    (PLANT-AT ?X - PLANT ?A - AREA)
    (ENERGISED ?X - PLANT)
    (BARRIER-AT ?B - BARRIER ?A - AREA)
    (RAISED ?B - BARRIER)
    (BRICKS ?P - PALLET) (BLOCKS ?P - PALLET) (TILES ?P - PALLET)
    (STEEL ?B - BEAM) (TIMBER ?B - BEAM))

  (:action TRACK-TO
    :parameters (?A ?B - AREA)
    :precondition (and (CARRIER-AT ?A) (HAUL-ROAD ?A ?B))
    :effect (and (CARRIER-AT ?B) (not (CARRIER-AT ?A))))
  (:action HOIST
    :parameters (?M - MATL ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (MATL-AT ?M ?A) (DECK-CLEAR))
    :effect (and (ON-DECK ?M) (not (MATL-AT ?M ?A)) (not (DECK-CLEAR))))
  (:action OFFLOAD
    :parameters (?M - MATL ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (ON-DECK ?M))
    :effect (and (MATL-AT ?M ?A) (DECK-CLEAR) (not (ON-DECK ?M))))
  (:action COVER
    :parameters (?M - MATL ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (MATL-AT ?M ?A) (not (COVERED ?M)))
    :effect (COVERED ?M))
  (:action UNCOVER
    :parameters (?M - MATL ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (MATL-AT ?M ?A) (COVERED ?M))
    :effect (not (COVERED ?M)))
  (:action SURVEY
    :parameters (?P - PLOT)
    :precondition (and (CARRIER-AT ?P) (not (SURVEYED ?P)))
    :effect (SURVEYED ?P))
  (:action COMPACT-GROUND
    :parameters (?P - PLOT)
    :precondition (and (CARRIER-AT ?P) (DECK-CLEAR) (not (COMPACTED ?P)))
    :effect (COMPACTED ?P))
  (:action START-PLANT
    :parameters (?X - PLANT ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (PLANT-AT ?X ?A) (not (ENERGISED ?X)))
    :effect (ENERGISED ?X))
  (:action STOP-PLANT
    :parameters (?X - PLANT ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (PLANT-AT ?X ?A) (ENERGISED ?X))
    :effect (not (ENERGISED ?X)))
  (:action RAISE-BARRIER
    :parameters (?B - BARRIER ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (BARRIER-AT ?B ?A) (not (RAISED ?B)))
    :effect (RAISED ?B))
  (:action LOWER-BARRIER
    :parameters (?B - BARRIER ?A - AREA)
    :precondition (and (CARRIER-AT ?A) (BARRIER-AT ?B ?A) (RAISED ?B))
    :effect (not (RAISED ?B))))
