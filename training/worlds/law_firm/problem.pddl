(define (problem weekday) (:domain law_firm)
  (:objects reception corridor mtg_rm_1 mtg_rm_2 boardroom library post_room archive kitchen - room
    bundle_1 bundle_2 bundle_3 - bundle lease will nda invoice - paper
    deed_box_4 deed_box_7 - deed_box tea_tray water_jug - refreshment
    hr_cabinet client_cabinet - cabinet library_lamp reception_lamp - lamp
    maureen mr_okoro ingrid - person)
  (:init (robot_in corridor)
    (adjoins corridor reception) (adjoins corridor mtg_rm_1) (adjoins corridor mtg_rm_2) (adjoins corridor library) (adjoins corridor kitchen) (adjoins corridor post_room)
    (adjoins reception mtg_rm_1) (adjoins mtg_rm_1 mtg_rm_2) (adjoins mtg_rm_2 boardroom) (adjoins boardroom library) (adjoins library archive) (adjoins archive post_room) (adjoins post_room kitchen) (adjoins kitchen reception)
    (located bundle_1 library) (located bundle_2 mtg_rm_2) (located bundle_3 post_room) (red bundle_1) (blue bundle_2) (blue bundle_3)
    (located lease mtg_rm_1) (located will archive) (located nda boardroom) (located invoice post_room)
    (located deed_box_4 archive) (probate deed_box_4) (located deed_box_7 reception) (conveyancing deed_box_7)
    (located tea_tray kitchen) (located water_jug kitchen)
    (located hr_cabinet post_room) (located client_cabinet archive) (locked client_cabinet)
    (located library_lamp library) (located reception_lamp reception) (lit reception_lamp)
    (located maureen reception) (located mr_okoro boardroom) (located ingrid library))
  (:goal (and)))
