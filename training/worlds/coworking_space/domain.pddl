(define (domain CoworkingSpace)
  (:requirements :typing :negative-preconditions :numeric-fluents)
  (:types Bot Spot Member Thing Device Floor - object
          HotDesk Area Lockable - Spot
          MeetingRoom PhoneBooth - Lockable
          Parcel Charger Adapter - Thing
          Screen Printer AirCon - Device)
  (:predicates (BotAt ?b - Bot ?s - Spot) (OnFloor ?s - Spot ?f - Floor) (SitsAt ?m - Member ?s - Spot) (ThingAt ?t - Thing ?s - Spot)
    (Loaded ?b - Bot ?t - Thing) (HasItem ?m - Member ?t - Thing) (AddressedTo ?p - Parcel ?m - Member) (InstalledIn ?d - Device ?s - Spot)
    (PoweredOn ?d - Device) (Locked ?s - Lockable) (Reserved ?s - Spot) (Tidy ?s - Spot) (Fragile ?p - Parcel))
  (:functions (SetPoint ?a - AirCon) (Weight ?p - Parcel))
  (:action GoTo :parameters (?b - Bot ?x ?y - Spot) :precondition (BotAt ?b ?x) :effect (and (not (BotAt ?b ?x)) (BotAt ?b ?y)))
  (:action Load :parameters (?b - Bot ?t - Thing ?s - Spot) :precondition (and (BotAt ?b ?s) (ThingAt ?t ?s)) :effect (and (Loaded ?b ?t) (not (ThingAt ?t ?s))))
  (:action Unload :parameters (?b - Bot ?t - Thing ?s - Spot) :precondition (and (BotAt ?b ?s) (Loaded ?b ?t)) :effect (and (ThingAt ?t ?s) (not (Loaded ?b ?t))))
  (:action HandToMember :parameters (?b - Bot ?t - Thing ?m - Member ?s - Spot) :precondition (and (BotAt ?b ?s) (SitsAt ?m ?s) (Loaded ?b ?t)) :effect (and (HasItem ?m ?t) (not (Loaded ?b ?t))))
  (:action PowerUp :parameters (?d - Device) :precondition (not (PoweredOn ?d)) :effect (PoweredOn ?d))
  (:action PowerDown :parameters (?d - Device) :precondition (PoweredOn ?d) :effect (not (PoweredOn ?d)))
  (:action LockRoom :parameters (?b - Bot ?s - Lockable) :precondition (BotAt ?b ?s) :effect (Locked ?s))
  (:action UnlockRoom :parameters (?b - Bot ?s - Lockable) :precondition (BotAt ?b ?s) :effect (not (Locked ?s)))
  (:action Reserve :parameters (?s - Spot) :precondition (not (Reserved ?s)) :effect (Reserved ?s))
  (:action Release :parameters (?s - Spot) :precondition (Reserved ?s) :effect (not (Reserved ?s)))
  (:action TidyUp :parameters (?b - Bot ?s - Spot) :precondition (BotAt ?b ?s) :effect (Tidy ?s))
  (:action RaiseSetPoint :parameters (?a - AirCon) :precondition (< (SetPoint ?a) 28) :effect (increase (SetPoint ?a) 1))
  (:action LowerSetPoint :parameters (?a - AirCon) :precondition (> (SetPoint ?a) 16) :effect (decrease (SetPoint ?a) 1)))
