(define (problem high_street) (:domain opticians)
  (:objects shop_floor reception test_room_1 test_room_2 pretest glazing_lab stock_room - room
    reading_glasses sunglasses varifocals kids_glasses - spectacles
    blank_1 blank_2 blank_3 - lens_blank
    trial_frame pd_ruler eye_drops contact_lens_box hard_case - accessory
    tonometer slit_lamp fundus_camera focimeter - instrument
    nadia colin mrs_pell mr_obi - person)
  (:init (robot_in reception)
    (connected reception shop_floor) (connected shop_floor reception) (connected reception pretest) (connected pretest reception)
    (connected shop_floor test_room_1) (connected test_room_1 shop_floor) (connected pretest test_room_1) (connected test_room_1 pretest)
    (connected shop_floor test_room_2) (connected test_room_2 shop_floor) (connected shop_floor glazing_lab) (connected glazing_lab shop_floor)
    (connected glazing_lab stock_room) (connected stock_room glazing_lab) (connected reception stock_room) (connected stock_room reception)
    (item_in reading_glasses glazing_lab) (item_in sunglasses shop_floor) (item_in varifocals glazing_lab) (item_in kids_glasses reception)
    (item_in blank_1 glazing_lab) (item_in blank_2 stock_room) (item_in blank_3 stock_room)
    (item_in trial_frame test_room_2) (item_in pd_ruler shop_floor) (item_in eye_drops stock_room) (item_in contact_lens_box stock_room) (item_in hard_case reception)
    (installed_in tonometer pretest) (installed_in fundus_camera pretest) (installed_in slit_lamp test_room_1) (installed_in focimeter glazing_lab)
    (person_in nadia test_room_1) (person_in colin glazing_lab) (person_in mrs_pell reception) (person_in mr_obi shop_floor)
    (ordered_by varifocals mrs_pell) (ordered_by reading_glasses mr_obi)
    (metal reading_glasses) (metal sunglasses) (tortoiseshell varifocals) (polished sunglasses) (screws_tight varifocals) (screws_tight sunglasses)
    (edged blank_1) (powered slit_lamp) (powered focimeter) (calibrated focimeter))
  (:goal (and)))
