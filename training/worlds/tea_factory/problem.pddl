(define (problem morning_shift) (:domain tea_factory)
 (:objects bot - robot nimal - person dock loft rolling_room drying_room tasting_room store chest_store office - room
  trough1 trough2 trough3 - trough dust_bin pekoe_bin fannings_bin - bin roller drier - machine bench shelf - furniture
  green_sack brown_sack - sack scoop sample_scoop tray sample_tray ledger timer sieve cup - item)
 (:init (robot_at bot dock) (located dock dock) (located loft loft) (located rolling_room rolling_room) (located drying_room drying_room) (located tasting_room tasting_room) (located store store) (located chest_store chest_store) (located office office)
  (located nimal office) (located trough1 loft) (located trough2 loft) (located trough3 loft) (located dust_bin store) (located pekoe_bin store) (located fannings_bin chest_store)
  (located roller rolling_room) (located drier drying_room) (located bench tasting_room) (located shelf store)
  (at green_sack dock) (at brown_sack loft) (at scoop shelf) (at sieve shelf) (at tray shelf) (at sample_scoop bench) (at sample_tray bench) (at ledger bench) (at timer bench) (at cup bench)
  (under ledger sample_tray) (on_top_of sample_tray ledger) (behind timer cup) (beside sample_scoop cup) (on_top_of sieve tray) (under tray sieve) (behind scoop tray)
  (fan_on trough2) (lid_shut pekoe_bin) (vent_open drying_room) (running roller))
 (:goal (and)))
