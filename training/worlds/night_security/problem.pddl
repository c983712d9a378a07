(define (problem depot_night) (:domain night_security)
  (:objects sentry_1 sentry_2 - robot marta declan - person
    guard_hut lobby server_room archive loading_dock staff_parking cp_1 cp_2 cp_3 cp_4 - checkpoint
    east_wing west_wing perimeter - wing
    front_door server_door archive_door dock_shutter main_gate - door
    flood_1 flood_2 flood_3 flood_4 flood_5 - floodlight
    indoor_siren yard_siren - siren van_1 van_2 sedan - vehicle)
  (:init (robot_at sentry_1 lobby) (robot_at sentry_2 guard_hut) (docked sentry_2) (has_charger guard_hut)
    (person_at marta guard_hut) (person_at declan archive)
    (in_wing lobby east_wing) (in_wing server_room east_wing) (in_wing archive west_wing) (in_wing loading_dock west_wing)
    (in_wing cp_1 perimeter) (in_wing cp_2 perimeter) (in_wing cp_3 perimeter) (in_wing cp_4 perimeter)
    (located_at front_door lobby) (located_at server_door server_room) (located_at archive_door archive)
    (located_at dock_shutter loading_dock) (located_at main_gate guard_hut)
    (located_at flood_1 cp_1) (located_at flood_2 cp_2) (located_at flood_3 cp_3) (located_at flood_4 loading_dock) (located_at flood_5 staff_parking)
    (located_at indoor_siren lobby) (located_at yard_siren loading_dock)
    (located_at van_1 loading_dock) (located_at van_2 staff_parking) (located_at sedan staff_parking)
    (white van_1) (black van_2) (black sedan) (owned_by sedan declan) (owned_by van_2 marta)
    (locked server_door) (locked main_gate) (sounding yard_siren)
    (= (brightness flood_1) 40) (= (brightness flood_2) 60) (= (brightness flood_3) 20) (= (brightness flood_4) 90) (= (brightness flood_5) 50)
    (= (battery sentry_1) 72) (= (battery sentry_2) 18) (= (preset_brightness) 70))
  (:goal (and)))
