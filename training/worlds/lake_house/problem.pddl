(define (problem weekend) (:domain LakeHouse)
 (:objects bot - Robot kitchen den sunroom mudroom - Room master_bedroom guest_bedroom kids_bedroom - Bedroom
  table coffee_table counter - Furniture lamp floor_lamp - Lamp tv - Device porch_door side_porch_door - Door
  keys boat_keys sunscreen remote magazine cooler tackle_box - Item beach_towel bath_towel - Towel dana wyatt - Person)
 (:init (robotAt bot mudroom) (inRoom table sunroom) (inRoom coffee_table den) (inRoom counter kitchen) (inRoom lamp guest_bedroom) (inRoom floor_lamp den) (inRoom tv den)
  (inRoom dana kitchen) (inRoom wyatt sunroom) (inRoom porch_door sunroom) (inRoom side_porch_door mudroom)
  (itemAt remote coffee_table) (itemAt magazine coffee_table) (itemAt keys counter) (itemAt cooler counter) (itemAt sunscreen counter)
  (itemAt tackle_box table) (itemAt boat_keys table) (itemAt beach_towel table) (itemAt bath_towel master_bedroom)
  (under remote magazine) (onTopOf magazine remote) (behind keys cooler) (onTopOf sunscreen cooler) (leftOf boat_keys tackle_box) (under beach_towel tackle_box)
  (fanOn den) (fanOn kids_bedroom) (blindsDown master_bedroom) (blindsDown den) (isOn tv) (isOn lamp) (locked side_porch_door))
 (:goal (and)))
