(define (problem techWeek) (:domain propStore)
 (:objects stage stageLeft stageRight workshop topShelf middleShelf bottomShelf - spot
  sword1 sword2 sword3 sword4 - sword kingCrown queenCrown - crown gobletA gobletB gobletC - goblet lantern stormLantern - lightSource foxMask owlMask - mask book spellBook skull - prop
  trunk1 trunk2 trunk3 - trunk dara felix moss - crew hamlet panto - show gold silver black red - finish)
 (:init (robotAt workshop) (underneath middleShelf topShelf) (underneath bottomShelf middleShelf)
  (restsAt sword1 topShelf) (restsAt sword2 topShelf) (restsAt sword3 stageLeft) (restsAt sword4 workshop) (restsAt kingCrown middleShelf) (restsAt queenCrown stageRight)
  (restsAt gobletA middleShelf) (restsAt gobletB middleShelf) (restsAt gobletC stage) (restsAt lantern bottomShelf) (restsAt stormLantern stageLeft) (restsAt foxMask bottomShelf) (restsAt owlMask workshop) (restsAt book stageRight) (restsAt spellBook bottomShelf) (restsAt skull stage)
  (paintedIn sword1 silver) (paintedIn sword2 black) (paintedIn sword3 silver) (paintedIn sword4 gold) (paintedIn kingCrown gold) (paintedIn queenCrown silver) (paintedIn gobletA gold) (paintedIn gobletB silver) (paintedIn gobletC gold) (paintedIn foxMask red) (paintedIn owlMask black) (paintedIn lantern black) (paintedIn stormLantern red) (paintedIn book red) (paintedIn spellBook black) (paintedIn skull silver)
  (usedIn sword1 hamlet) (usedIn sword3 hamlet) (usedIn skull hamlet) (usedIn gobletC hamlet) (usedIn kingCrown hamlet) (usedIn sword4 panto) (usedIn spellBook panto) (usedIn foxMask panto) (usedIn queenCrown panto)
  (isBroken sword4) (isBroken owlMask) (isBroken gobletB) (isTarnished sword1) (isTarnished kingCrown) (isTarnished gobletA) (isLit stormLantern)
  (trunkAt trunk1 workshop) (trunkAt trunk2 workshop) (trunkAt trunk3 stageRight) (lidUp trunk2)
  (crewAt dara workshop) (crewAt felix stageLeft) (crewAt moss stage)
  (= (lengthCm sword1) 95) (= (lengthCm sword2) 110) (= (lengthCm sword3) 88) (= (lengthCm sword4) 60))
 (:goal (and)))
