(define (problem hatch_day) (:domain hatchery)
 (:objects egg_store hatch_room chick_room wash_bay dock office corridor - room setter1 setter2 setter3 - setter shell_bin glove_bin - bin
  bench packing_bench shelf - furniture meg owen - person red_bucket blue_bucket - bucket
  tray egg_tray torch clipboard probe marker vaccine_box scraper logbook - item)
 (:init (robot_at corridor) (in_room setter1 hatch_room) (in_room setter2 hatch_room) (in_room setter3 hatch_room) (in_room shell_bin wash_bay) (in_room glove_bin chick_room)
  (in_room bench egg_store) (in_room packing_bench chick_room) (in_room shelf office) (in_room meg office) (in_room owen dock)
  (at red_bucket wash_bay) (at blue_bucket dock) (at tray bench) (at egg_tray bench) (at torch bench) (at clipboard bench)
  (at probe packing_bench) (at vaccine_box packing_bench) (at scraper packing_bench) (at marker shelf) (at logbook shelf)
  (under clipboard torch) (behind probe vaccine_box) (beside scraper vaccine_box) (beside marker logbook) (under tray egg_tray)
  (fan_on egg_store) (fan_on dock) (vent_open setter2) (lid_shut glove_bin))
 (:goal (and)))
