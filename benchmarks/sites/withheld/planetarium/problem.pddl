(define (problem before-opening) (:domain planetarium)
  (:objects foyer dome gallery gift-shop control-booth storeroom classroom - room
    iron-meteorite stony-meteorite - meteorite
    moon-globe mars-globe neptune-globe - globe
    headset-1 headset-2 headset-3 headset-4 - headset
    laser-pointer star-chart - accessory
    north-projector south-projector - projector
    orrery plasma-ball ticket-screen - display
    black-holes northern-lights rocket-ride welcome-loop - show
    dark low medium full - level
    presenter cashier teacher - person
    grey red blue - colour)
  (:init (robot-in foyer) (hand-free)
    (adjoins foyer dome) (adjoins dome foyer) (adjoins foyer gallery) (adjoins gallery foyer)
    (adjoins foyer gift-shop) (adjoins gift-shop foyer) (adjoins gallery classroom) (adjoins classroom gallery)
    (adjoins gift-shop storeroom) (adjoins storeroom gift-shop) (adjoins storeroom classroom) (adjoins classroom storeroom)
    (adjoins dome control-booth) (adjoins control-booth dome) (adjoins gallery control-booth) (adjoins control-booth gallery)
    (item-in iron-meteorite gallery) (item-in stony-meteorite storeroom) (heavy iron-meteorite)
    (item-in moon-globe classroom) (item-in mars-globe gallery) (item-in neptune-globe storeroom)
    (has-colour moon-globe grey) (has-colour mars-globe red) (has-colour neptune-globe blue)
    (item-in headset-1 foyer) (item-in headset-2 dome) (item-in headset-3 classroom) (item-in headset-4 gift-shop)
    (charged headset-1) (item-in laser-pointer control-booth) (item-in star-chart gift-shop)
    (dusty moon-globe) (dusty mars-globe) (dusty neptune-globe) (dusty stony-meteorite)
    (person-in presenter dome) (person-in cashier gift-shop) (person-in teacher classroom)
    (installed-in north-projector dome) (installed-in south-projector dome)
    (installed-in orrery gallery) (installed-in plasma-ball classroom) (installed-in ticket-screen foyer)
    (switched-on plasma-ball) (switched-on ticket-screen)
    (console-in control-booth) (charger-in storeroom)
    (playing welcome-loop) (for-children rocket-ride)
    (house-lights medium) (one-brighter dark low) (one-brighter low medium) (one-brighter medium full))
  (:goal (and)))
