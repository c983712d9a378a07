(define (problem millLaneVets)
  (:domain vetSurgery)
  (:objects
    reception waiting_room pharmacy prep theatre xray_room lab recovery isolation paddock - area
    consult1 consult2 - consultRoom
    cat_ward dog_ward - ward
    mabel otis - cat
    rufus pip - dog
    clover - rabbit
    spay_kit dental_kit - kit
    blood_sample urine_sample - sample
    blanket1 blanket2 - blanket
    clippers stethoscope muzzle chip_scanner drip_stand hay_bale - supply
    heat_lamp oxygen_concentrator radio - appliance
    ginger black blue green - shade)
  (:init
    (botIn reception) (unladen)
    ; the paddock is across the road
    (doorBetween reception waiting_room) (doorBetween waiting_room reception)
    (doorBetween reception pharmacy) (doorBetween pharmacy reception)
    (doorBetween waiting_room consult1) (doorBetween consult1 waiting_room)
    (doorBetween waiting_room consult2) (doorBetween consult2 waiting_room)
    (doorBetween consult1 prep) (doorBetween prep consult1)
    (doorBetween consult2 prep) (doorBetween prep consult2)
    (doorBetween pharmacy lab) (doorBetween lab pharmacy)
    (doorBetween lab prep) (doorBetween prep lab)
    (doorBetween prep theatre) (doorBetween theatre prep)
    (doorBetween prep xray_room) (doorBetween xray_room prep)
    (doorBetween theatre recovery) (doorBetween recovery theatre)
    (doorBetween prep dog_ward) (doorBetween dog_ward prep)
    (doorBetween dog_ward recovery) (doorBetween recovery dog_ward)
    (doorBetween recovery cat_ward) (doorBetween cat_ward recovery)
    (doorBetween cat_ward lab) (doorBetween lab cat_ward)
    (doorBetween dog_ward isolation) (doorBetween isolation dog_ward)
    (hasScales prep) (hasAutoclave prep) (hasCentrifuge lab)
    (fittedIn heat_lamp recovery) (fittedIn oxygen_concentrator theatre) (running oxygen_concentrator)
    (fittedIn radio dog_ward) (running radio) (disinfected pharmacy)
    (isIn mabel cat_ward) (hasShade mabel black) (elderly mabel)
    (isIn otis recovery) (hasShade otis ginger) (wearingCone otis)
    (isIn rufus dog_ward) (spaniel rufus) (diabetic rufus)
    (isIn pip waiting_room) (terrier pip) (wearingCone pip)
    (isIn clover consult2)
    (isIn spay_kit theatre) (isIn dental_kit xray_room)
    (isIn blood_sample consult1) (isIn urine_sample reception)
    (isIn blanket1 dog_ward) (hasShade blanket1 blue) (isIn blanket2 pharmacy) (hasShade blanket2 green)
    (isIn clippers prep) (isIn stethoscope consult1) (isIn muzzle pharmacy)
    (isIn chip_scanner reception) (isIn drip_stand isolation) (isIn hay_bale paddock))
  (:goal (and)))
