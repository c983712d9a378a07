(define (problem morning) (:domain walk_in_clinic)
 (:objects reception waiting_room triage exam_1 exam_2 store_room - room nurse_amara dr_holt mr_pike joanne - person
  blue_blanket white_blanket - blanket tray_1 tray_2 tray_3 - tray water_jug - jug bandage_1 bandage_2 bandage_3 - bandage intake_clipboard - clipboard
  thermometer stethoscope - item drug_cabinet records_cabinet - cabinet)
 (:init (robot_in reception) (hand_free) (person_in nurse_amara triage) (person_in dr_holt exam_1) (person_in mr_pike waiting_room) (person_in joanne reception)
  (item_in blue_blanket store_room) (item_in white_blanket exam_2) (blue blue_blanket) (white white_blanket)
  (item_in tray_1 exam_1) (item_in tray_2 triage) (item_in tray_3 store_room) (item_in water_jug waiting_room)
  (item_in bandage_1 store_room) (item_in bandage_2 store_room) (item_in bandage_3 triage) (item_in intake_clipboard reception)
  (item_in thermometer triage) (item_in stethoscope exam_2) (cabinet_in drug_cabinet store_room) (cabinet_in records_cabinet reception)
  (locked drug_cabinet) (light_on reception) (light_on waiting_room) (light_on exam_1))
 (:goal (and)))
