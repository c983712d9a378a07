(define (problem evening-shows) (:domain picture-house)
  (:objects ush - bot foyer kiosk box-office booth store-cupboard - area screen-1 screen-2 screen-3 - auditorium
    proj-1 proj-2 proj-3 - projector
    booster-seat-a booster-seat-b glasses-3d hearing-loop-headset nacho-tray cola-crate water-crate film-drive torch ticket-roll - goods
    dev marcy owen - staff)
  (:init (bot-at ush foyer)
    (leads-to foyer kiosk) (leads-to kiosk foyer) (leads-to foyer box-office) (leads-to box-office foyer) (leads-to foyer screen-1) (leads-to screen-1 foyer)
    (leads-to foyer screen-2) (leads-to screen-2 foyer) (leads-to kiosk store-cupboard) (leads-to store-cupboard kiosk) (leads-to store-cupboard screen-2) (leads-to screen-2 store-cupboard)
    (leads-to foyer screen-3) (leads-to screen-3 foyer) (leads-to screen-3 booth) (leads-to booth screen-3) (leads-to store-cupboard booth) (leads-to booth store-cupboard)
    (upstairs screen-3) (upstairs booth) (located proj-1 screen-1) (located proj-2 screen-2) (located proj-3 screen-3)
    (located booster-seat-a foyer) (located booster-seat-b screen-2) (located glasses-3d store-cupboard) (located hearing-loop-headset box-office) (located nacho-tray kiosk)
    (located cola-crate store-cupboard) (located water-crate store-cupboard) (located film-drive box-office) (located torch booth) (located ticket-roll store-cupboard)
    (located dev booth) (located marcy foyer) (located owen kiosk) (drink cola-crate) (drink water-crate)
    (swept screen-1) (house-lights-on screen-2) (house-lights-on screen-3) (curtains-open screen-1) (lamp-struck proj-1)
    (= (sound-level screen-1) 7) (= (sound-level screen-2) 5) (= (sound-level screen-3) 4) (= (popcorn-tubs) 6))
  (:goal (and)))
