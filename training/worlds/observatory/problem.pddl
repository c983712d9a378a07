(define (problem night) (:domain observatory)
 (:objects dome-1 dome-2 dome-3 - dome control-room library foyer workshop optics-workshop - room
  desk chart-desk shelf - furniture refractor solar-refractor reflector - scope
  wide-eyepiece zoom-eyepiece - eyepiece red-filter blue-filter - filter torch head-torch logbook atlas flask laptop - item ines tariq - person)
 (:init (robot-at foyer) (stands-in desk control-room) (stands-in chart-desk library) (stands-in shelf workshop)
  (person-in ines control-room) (person-in tariq dome-2) (mounted-in refractor dome-1) (mounted-in reflector dome-2) (mounted-in solar-refractor dome-3)
  (at laptop desk) (at logbook desk) (at flask desk) (at atlas chart-desk) (at red-filter chart-desk) (at torch chart-desk)
  (at head-torch shelf) (at wide-eyepiece shelf) (at blue-filter shelf) (at zoom-eyepiece optics-workshop)
  (under logbook laptop) (behind flask laptop) (under red-filter atlas) (beside torch atlas) (behind wide-eyepiece head-torch) (beside blue-filter head-torch)
  (shutter-open dome-2) (light-on foyer) (light-on library) (light-on dome-1) (cap-on refractor) (cap-on solar-refractor) (parked solar-refractor))
 (:goal (and)))
