(define (problem changeover) (:domain lh-hostel)
  (:objects porch kitch common-rm dorm-n dorm-s laundry tower - loc
    twl1 twl2 twl3 - towel blkt1 blkt2 - blanket binocs tide-tbl raincoat - obj
    bunk1 bunk2 bunk3 bunk4 - bunk win-k win-n win-s - win
    porch-lamp stair-lamp reading-lamp - lamp htr-c htr-n - htr
    cyclist hiker birdwatcher - guest l1 l2 l3 l4 - lvl white navy yellow - col)
  (:init (rob-at porch) (free)
    (conn porch kitch) (conn kitch porch) (conn porch common-rm) (conn common-rm porch)
    (conn kitch laundry) (conn laundry kitch) (conn common-rm dorm-n) (conn dorm-n common-rm)
    (conn common-rm dorm-s) (conn dorm-s common-rm) (conn laundry dorm-s) (conn dorm-s laundry)
    (conn dorm-n tower) (conn tower dorm-n) (conn kitch tower) (conn tower kitch)
    (obj-at twl1 laundry) (obj-at twl2 dorm-n) (obj-at twl3 dorm-s) (obj-at blkt1 laundry) (obj-at blkt2 common-rm)
    (obj-at binocs common-rm) (obj-at tide-tbl kitch) (obj-at raincoat porch)
    (obj-col twl1 white) (obj-col twl2 navy) (obj-col twl3 yellow) (obj-col blkt1 navy) (obj-col blkt2 white)
    (wool blkt1) (wet twl2) (wet raincoat) (dryer-at laundry)
    (guest-at cyclist kitch) (guest-at hiker common-rm) (guest-at birdwatcher tower)
    (bunk-in bunk1 dorm-n) (bunk-in bunk2 dorm-n) (bunk-in bunk3 dorm-s) (bunk-in bunk4 dorm-s) (made bunk4)
    (booked-by bunk1 hiker) (booked-by bunk3 cyclist) (booked-by bunk2 birdwatcher)
    (win-in win-k kitch) (win-in win-n dorm-n) (win-in win-s dorm-s) (win-pos win-k open) (win-pos win-n shut) (win-pos win-s shut)
    (lamp-in porch-lamp porch) (lamp-in stair-lamp tower) (lamp-in reading-lamp common-rm)
    (lamp-pwr porch-lamp off) (lamp-pwr stair-lamp off) (lamp-pwr reading-lamp on)
    (htr-in htr-c common-rm) (htr-in htr-n dorm-n) (htr-lvl htr-c l2) (htr-lvl htr-n l3)
    (succ l1 l2) (succ l2 l3) (succ l3 l4))
  (:goal (and)))
