(define (domain OrchardCarrier)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    Vehicle Waypoint Cargo Sprinkler Gate - object
    Row Shed - Waypoint
    Crate Ladder - Cargo)
  (:predicates
    (VehicleAt ?v - Vehicle ?w - Waypoint)
    (Track ?a ?b - Waypoint)
    (CargoAt ?c - Cargo ?w - Waypoint)
    (Hauling ?v - Vehicle ?c - Cargo)
    (BedClear ?v - Vehicle)
    (IsMowed ?r - Row)
    (IsSprayed ?r - Row)
    (IsWeighed ?c - Crate)
    (HasScale ?w - Waypoint)
    (SprinklerAt ?s - Sprinkler ?w - Waypoint)
    (IsOn ?s - Sprinkler)
    (GateAt ?g - Gate ?w - Waypoint)
    (IsOpen ?g - Gate)
    (HoldsApples ?c - Crate) (HoldsPears ?c - Crate) (HoldsPlums ?c - Crate)
    (IsEmpty ?c - Crate) (IsBruised ?c - Crate))

  (:action DriveTo
    :parameters (?v - Vehicle ?a ?b - Waypoint)
    :precondition (and (VehicleAt ?v ?a) (Track ?a ?b))
    :effect (and (VehicleAt ?v ?b) (not (VehicleAt ?v ?a))))
  (:action LoadCargo
    :parameters (?v - Vehicle ?c - Cargo ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (CargoAt ?c ?w) (BedClear ?v))
    :effect (and (Hauling ?v ?c) (not (CargoAt ?c ?w)) (not (BedClear ?v))))
  (:action UnloadCargo
    :parameters (?v - Vehicle ?c - Cargo ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (Hauling ?v ?c))
    :effect (and (CargoAt ?c ?w) (BedClear ?v) (not (Hauling ?v ?c))))
  (:action MowRow
    :parameters (?v - Vehicle ?r - Row)
    :precondition (and (VehicleAt ?v ?r) (not (IsMowed ?r)))
    :effect (IsMowed ?r))
  (:action SprayRow
    :parameters (?v - Vehicle ?r - Row)
    :precondition (and (VehicleAt ?v ?r) (BedClear ?v) (not (IsSprayed ?r)))
    :effect (IsSprayed ?r))
  (:action WeighCrate
    :parameters (?v - Vehicle ?c - Crate ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (HasScale ?w) (Hauling ?v ?c) (not (IsWeighed ?c)))
    :effect (IsWeighed ?c))
  (:action StartSprinkler
    :parameters (?v - Vehicle ?s - Sprinkler ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (SprinklerAt ?s ?w) (not (IsOn ?s)))
    :effect (IsOn ?s))
  (:action StopSprinkler
    :parameters (?v - Vehicle ?s - Sprinkler ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (SprinklerAt ?s ?w) (IsOn ?s))
    :effect (not (IsOn ?s)))
  (:action OpenGate
    :parameters (?v - Vehicle ?g - Gate ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (GateAt ?g ?w) (not (IsOpen ?g)))
    :effect (IsOpen ?g))
  (:action CloseGate
    :parameters (?v - Vehicle ?g - Gate ?w - Waypoint)
    :precondition (and (VehicleAt ?v ?w) (GateAt ?g ?w) (IsOpen ?g))
    :effect (not (IsOpen ?g))))
