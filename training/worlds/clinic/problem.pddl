(define (problem clinic_morning) (:domain clinic)
  (:objects medibot - robot
    reception waiting_room exam_room_1 exam_room_2 laboratory pharmacy supply_closet restroom - room
    dr_okafor nurse_lena mr_baxter - person
    blanket_1 blanket_2 blanket_3 - blanket sample_a sample_b - blood_sample
    forceps scissors stethoscope - instrument
    wheelchair thermometer bp_monitor bandages painkillers - item
    front_door lab_door pharmacy_door - door
    centrifuge television exam_lamp_1 exam_lamp_2 air_conditioner - device)
  (:init (robot_in medibot reception) (carrying medibot thermometer)
    (person_in dr_okafor exam_room_1) (person_in nurse_lena reception) (person_in mr_baxter waiting_room)
    (item_in blanket_1 supply_closet) (item_in blanket_2 supply_closet) (item_in blanket_3 exam_room_2)
    (blue blanket_1) (white blanket_2) (white blanket_3)
    (item_in sample_a exam_room_1) (item_in sample_b exam_room_2) (urgent sample_b)
    (item_in forceps exam_room_1) (item_in scissors laboratory) (item_in stethoscope exam_room_2) (sterile scissors)
    (item_in wheelchair waiting_room) (item_in bp_monitor exam_room_2)
    (item_in bandages supply_closet) (item_in painkillers pharmacy)
    (door_of front_door reception) (door_of lab_door laboratory) (door_of pharmacy_door pharmacy) (is_open lab_door)
    (device_in centrifuge laboratory) (device_in television waiting_room) (device_in air_conditioner reception)
    (device_in exam_lamp_1 exam_room_1) (device_in exam_lamp_2 exam_room_2)
    (powered television) (powered exam_lamp_2) (disinfected pharmacy))
  (:goal (and)))
