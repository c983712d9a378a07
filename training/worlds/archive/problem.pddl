(define (problem weekday) (:domain record_office)
 (:objects reading_room map_reading_room north_store north_store_annex south_store conservation_lab - room
  box1 box2 box3 box4 box5 box6 box7 - box ledger_1890 ledger_1891 ledger_1902 - ledger parish_map parish_map_copy - map
  odile bram chiara dev - person cab_a cab_b cab_c cab_d - cabinet
  dehum1 dehum2 dehum3 - dehumidifier lamp uv_lamp - light grey brown blue - colour deeds letters photographs - material)
 (:init (robot_in reading_room)
  (item_in box1 north_store) (item_in box2 north_store) (item_in box3 north_store_annex) (item_in box4 north_store_annex) (item_in box5 south_store) (item_in box6 south_store) (item_in box7 reading_room)
  (item_in ledger_1890 north_store) (item_in ledger_1891 south_store) (item_in ledger_1902 conservation_lab) (item_in parish_map north_store_annex) (item_in parish_map_copy map_reading_room)
  (has_colour box1 grey) (has_colour box2 brown) (has_colour box3 grey) (has_colour box4 blue) (has_colour box5 brown) (has_colour box6 grey) (has_colour box7 brown)
  (contains box1 deeds) (contains box2 letters) (contains box3 letters) (contains box4 deeds) (contains box5 photographs) (contains box6 deeds) (contains box7 letters)
  (reserved_by box2 bram) (reserved_by box4 chiara) (reserved_by box6 chiara) (reserved_by ledger_1891 dev)
  (dusty box3) (dusty box5) (dusty box6) (dusty ledger_1890) (damaged box1) (damaged ledger_1902) (scanned ledger_1890) (scanned ledger_1902) (scanned box7)
  (person_in odile conservation_lab) (person_in bram reading_room) (person_in dev reading_room) (person_in chiara map_reading_room)
  (cabinet_in cab_a north_store) (cabinet_in cab_b north_store) (cabinet_in cab_c south_store) (cabinet_in cab_d map_reading_room) (locked cab_a) (locked cab_c) (locked cab_d)
  (device_in dehum1 north_store) (device_in dehum2 north_store_annex) (device_in dehum3 south_store) (device_in lamp reading_room) (device_in uv_lamp conservation_lab)
  (running dehum1) (running dehum3) (running uv_lamp)
  (= (weight box1) 8) (= (weight box2) 3) (= (weight box3) 5) (= (weight box4) 12) (= (weight box5) 2) (= (weight box6) 11) (= (weight box7) 6)
  (= (target_humidity dehum1) 45) (= (target_humidity dehum2) 50) (= (target_humidity dehum3) 55))
 (:goal (and)))
