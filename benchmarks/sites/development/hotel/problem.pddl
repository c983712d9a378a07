(define (problem harbour-view)
  (:domain hotel-runner)
  (:objects
    lobby front-desk bar restaurant kitchen laundry luggage-store spa roof-terrace - place
    east-hallway west-hallway - hallway
    room-210 room-212 room-215 suite-220 - guest-room
    suitcase-1 suitcase-2 suitcase-3 - suitcase
    breakfast-tray dinner-tray - tray
    bath-towel hand-towel pool-towel - towel
    pillow-1 pillow-2 - pillow
    hair-dryer iron champagne travel-cot bathrobe parasol - article)
  (:init
    (runner-at lobby) (bin-empty)
    (leads-to lobby east-hallway) (leads-to east-hallway lobby)
    (leads-to east-hallway spa) (leads-to spa east-hallway)
    (leads-to spa west-hallway) (leads-to west-hallway spa)
    (leads-to west-hallway restaurant) (leads-to restaurant west-hallway)
    (leads-to restaurant bar) (leads-to bar restaurant)
    (leads-to bar lobby) (leads-to lobby bar)
    (leads-to lobby front-desk) (leads-to front-desk lobby)
    (leads-to front-desk luggage-store) (leads-to luggage-store front-desk)
    (leads-to restaurant kitchen) (leads-to kitchen restaurant)
    (leads-to kitchen laundry) (leads-to laundry kitchen)
    (leads-to laundry west-hallway) (leads-to west-hallway laundry)
    (leads-to room-210 east-hallway) (leads-to east-hallway room-210)
    (leads-to east-hallway room-212) (leads-to room-212 east-hallway)
    (leads-to room-215 west-hallway) (leads-to west-hallway room-215)
    (leads-to west-hallway suite-220) (leads-to suite-220 west-hallway)
    ; the roof terrace is stairs only
    (has-washer laundry)
    (curtains-open room-210) (curtains-open suite-220)
    (aircon-on room-212) (aircon-on room-215) (aircon-on suite-220)
    (vacuumed front-desk)
    (located suitcase-1 lobby) (black suitcase-1)
    (located suitcase-2 luggage-store) (silver suitcase-2)
    (located suitcase-3 room-215) (brown suitcase-3) (heavy suitcase-3)
    (located breakfast-tray kitchen) (located dinner-tray room-212)
    (located bath-towel room-210) (located hand-towel bar) (located pool-towel spa)
    (located pillow-1 laundry) (firm pillow-1)
    (located pillow-2 suite-220) (soft pillow-2)
    (located hair-dryer front-desk) (located iron laundry) (located champagne bar)
    (located travel-cot luggage-store) (located bathrobe spa) (located parasol roof-terrace))
  (:goal (and)))
