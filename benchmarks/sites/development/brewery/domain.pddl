; cellar rover. FV = fermenting vessel, BBT = bright beer tank, CIP = clean in place
(define (domain cellarOps)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    rover zone cargo tank pump - object
    keg cask sack - cargo
    fermenter briteTank - tank)
  (:predicates
    (parkedIn ?r - rover ?z - zone) (opensOnto ?a ?b - zone)
    (storedIn ?c - cargo ?z - zone) (onForks ?r - rover ?c - cargo) (forksClear ?r - rover)
    (tankIn ?t - tank ?z - zone) (pumpIn ?p - pump ?z - zone)
    (hasMill ?z - zone) (hasWasher ?z - zone) (hasScale ?z - zone)
    (isMilled ?s - sack) (isWashed ?k - keg) (isFined ?c - cask) (isWeighed ?c - cargo)
    (isSampled ?t - tank) (dryHopped ?f - fermenter) (isCarbonated ?b - briteTank)
    (chillerOn ?t - tank) (isRunning ?p - pump)
    (holdsLager ?t - tank) (holdsStout ?t - tank) (holdsIpa ?t - tank)
    (isDented ?k - keg) (isRented ?k - keg) (isOak ?c - cask) (isSteel ?c - cask)
    (isTorn ?s - sack))

  (:action driveTo
    :parameters (?r - rover ?z ?to - zone)
    :precondition (and (parkedIn ?r ?z) (opensOnto ?z ?to))
    :effect (and (parkedIn ?r ?to) (not (parkedIn ?r ?z))))
  (:action liftCargo
    :parameters (?r - rover ?c - cargo ?z - zone)
    :precondition (and (parkedIn ?r ?z) (storedIn ?c ?z) (forksClear ?r))
    :effect (and (onForks ?r ?c) (not (storedIn ?c ?z)) (not (forksClear ?r))))
  (:action lowerCargo
    :parameters (?r - rover ?c - cargo ?z - zone)
    :precondition (and (parkedIn ?r ?z) (onForks ?r ?c))
    :effect (and (storedIn ?c ?z) (forksClear ?r) (not (onForks ?r ?c))))
  (:action millGrain
    :parameters (?r - rover ?s - sack ?z - zone)
    :precondition (and (parkedIn ?r ?z) (hasMill ?z) (onForks ?r ?s) (not (isMilled ?s)))
    :effect (and (isMilled ?s)))
  (:action washKeg
    :parameters (?r - rover ?k - keg ?z - zone)
    :precondition (and (parkedIn ?r ?z) (hasWasher ?z) (onForks ?r ?k) (not (isWashed ?k)))
    :effect (and (isWashed ?k)))
  (:action weighCargo
    :parameters (?r - rover ?c - cargo ?z - zone)
    :precondition (and (parkedIn ?r ?z) (hasScale ?z) (onForks ?r ?c) (not (isWeighed ?c)))
    :effect (and (isWeighed ?c)))
  (:action addFinings
    :parameters (?r - rover ?c - cask ?z - zone)
    :precondition (and (parkedIn ?r ?z) (storedIn ?c ?z) (not (isFined ?c)))
    :effect (and (isFined ?c)))
  (:action drawSample
    :parameters (?r - rover ?t - tank ?z - zone)
    :precondition (and (parkedIn ?r ?z) (tankIn ?t ?z) (not (isSampled ?t)))
    :effect (and (isSampled ?t)))
  (:action dryHop
    :parameters (?r - rover ?t - fermenter ?z - zone)
    :precondition (and (parkedIn ?r ?z) (tankIn ?t ?z) (not (dryHopped ?t)))
    :effect (and (dryHopped ?t)))
  (:action carbonate
    :parameters (?r - rover ?t - briteTank ?z - zone)
    :precondition (and (parkedIn ?r ?z) (tankIn ?t ?z) (not (isCarbonated ?t)))
    :effect (and (isCarbonated ?t)))
  (:action startChiller
    :parameters (?r - rover ?t - tank ?z - zone)
    :precondition (and (parkedIn ?r ?z) (tankIn ?t ?z) (not (chillerOn ?t)))
    :effect (and (chillerOn ?t)))
  (:action stopChiller
    :parameters (?r - rover ?t - tank ?z - zone)
    :precondition (and (parkedIn ?r ?z) (tankIn ?t ?z) (chillerOn ?t))
    :effect (and (not (chillerOn ?t))))
  (:action startPump
    :parameters (?r - rover ?p - pump ?z - zone)
    :precondition (and (parkedIn ?r ?z) (pumpIn ?p ?z) (not (isRunning ?p)))
    :effect (and (isRunning ?p)))
  (:action stopPump
    :parameters (?r - rover ?p - pump ?z - zone)
    :precondition (and (parkedIn ?r ?z) (pumpIn ?p ?z) (isRunning ?p))
    :effect (and (not (isRunning ?p))))
)
