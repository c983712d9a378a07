(define (problem Unit4) (:domain Maisonette)
(:objects kitchen den foyer office - Room bedroom guestBedroom - Sleeproom table coffeeTable counter nightstand - Surface
 book phoneBook phone remote wallet redMug blueMug charger glasses - Thing lamp deskLamp floorLamp - Lamp carla wyatt - Person)
(:init (robotIn foyer) (inRoom table kitchen) (inRoom counter kitchen) (inRoom coffeeTable den) (inRoom nightstand bedroom)
 (on book nightstand) (on glasses nightstand) (on charger nightstand) (on phoneBook coffeeTable) (on remote coffeeTable) (on blueMug coffeeTable) (on redMug counter) (on wallet counter) (on phone counter)
 (onTopOf glasses book) (under book glasses) (behind charger book) (under remote phoneBook) (leftOf blueMug phoneBook) (behind wallet redMug) (leftOf phone redMug)
 (inRoom lamp bedroom) (inRoom deskLamp office) (inRoom floorLamp den) (lit deskLamp) (inRoom carla den) (inRoom wyatt office) (blindsDown bedroom) (blindsDown office) (ceilingFanOn kitchen) (ceilingFanOn den))
(:goal (and)))
