(define (problem evening) (:domain RANCH-HOUSE)
 (:objects family-room kitchen mudroom master-bedroom guest-bedroom hallway porch garage - location
  darlene wade grandpa - person tv-remote flashlight reading-glasses iced-tea phone-1 phone-2 mail - item
  fan-family fan-master fan-porch - ceiling-fan front-door back-door - entry-door garage-door-left garage-door-right - overhead-door thermostat-main - thermostat)
 (:init (robot-in hallway) (person-in darlene family-room) (person-in wade garage) (person-in grandpa porch) (bedroom master-bedroom) (bedroom guest-bedroom)
  (item-in tv-remote master-bedroom) (item-in flashlight mudroom) (item-in reading-glasses guest-bedroom) (item-in iced-tea kitchen) (item-in phone-1 kitchen) (item-in phone-2 master-bedroom) (item-in mail porch)
  (belongs-to phone-1 darlene) (belongs-to phone-2 wade) (belongs-to reading-glasses grandpa)
  (fixture-of fan-family family-room) (fixture-of fan-master master-bedroom) (fixture-of fan-porch porch) (fixture-of front-door porch) (fixture-of back-door mudroom) (fixture-of garage-door-left garage) (fixture-of garage-door-right garage) (fixture-of thermostat-main hallway)
  (light-on family-room) (light-on kitchen) (light-on garage) (spinning fan-family) (deadbolted back-door) (door-up garage-door-left) (= (setpoint thermostat-main) 72))
 (:goal (and)))
