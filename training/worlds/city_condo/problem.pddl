(define (problem unit1204) (:domain cityCondo)
 (:objects livingRoom kitchen bedroom bathroom balcony entryway - area red blue purple white - hue
  floorLamp tvBacklight islandPendants nightstandLeft nightstandRight vanityLight entryLight - light
  airPurifier humidifier espressoPlug towelWarmer exhaustFan - switch livingDrapes bedroomBlackout balconyScreen - cover
  livingTv kitchenSpeaker bedroomSpeaker - mediaPlayer roboVac - vacuum)
 (:init (inArea floorLamp livingRoom) (inArea tvBacklight livingRoom) (inArea islandPendants kitchen) (inArea nightstandLeft bedroom) (inArea nightstandRight bedroom) (inArea vanityLight bathroom) (inArea entryLight entryway)
  (inArea airPurifier livingRoom) (inArea humidifier bedroom) (inArea espressoPlug kitchen) (inArea towelWarmer bathroom) (inArea exhaustFan bathroom)
  (inArea livingDrapes livingRoom) (inArea bedroomBlackout bedroom) (inArea balconyScreen balcony) (inArea livingTv livingRoom) (inArea kitchenSpeaker kitchen) (inArea bedroomSpeaker bedroom) (inArea roboVac entryway)
  (nextTo tvBacklight livingTv) (nextTo floorLamp livingDrapes) (nextTo nightstandLeft humidifier)
  (rgbCapable floorLamp) (rgbCapable tvBacklight) (rgbCapable nightstandLeft) (rgbCapable nightstandRight)
  (colorOf floorLamp white) (colorOf tvBacklight blue) (colorOf nightstandLeft white) (colorOf nightstandRight white)
  (stateOn floorLamp) (stateOn tvBacklight) (stateOn islandPendants) (stateOn airPurifier) (coverOpen livingDrapes) (mediaPlaying livingTv) (mediaPlaying kitchenSpeaker) (mediaMuted kitchenSpeaker) (vacuumDocked roboVac)
  (= (brightnessPct floorLamp) 70) (= (brightnessPct tvBacklight) 25) (= (brightnessPct islandPendants) 90) (= (brightnessPct nightstandLeft) 30) (= (brightnessPct nightstandRight) 30) (= (brightnessPct vanityLight) 80) (= (brightnessPct entryLight) 50))
 (:goal (and)))
