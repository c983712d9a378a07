(define (problem day_shift) (:domain hospital_ward)
  (:objects nurse_station bay_a bay_b side_room sluice linen_store path_lab day_room - room
    bed1 bed2 bed3 bed4 bed5 bed6 - bed
    nurse_amara nurse_colm - nurse dr_varga - doctor mr_pell mrs_oduya - patient
    blanket1 blanket2 blanket3 - blanket jug1 jug2 - water_jug blood_sample urine_sample - specimen
    wheelchair1 - wheelchair drug_chart - chart iv_pump1 - iv_pump)
  (:init (robot_at nurse_station)
    (bed_in bed1 bay_a) (bed_in bed2 bay_a) (bed_in bed3 bay_a) (bed_in bed4 bay_b) (bed_in bed5 bay_b) (bed_in bed6 side_room)
    (occupied bed1) (occupied bed4) (by_window bed3) (by_window bed5) (curtain_closed bed2) (curtain_closed bed4)
    (light_on bay_a) (light_on nurse_station) (light_on day_room) (light_on bed4) (disinfected linen_store)
    (person_at nurse_amara nurse_station) (person_at nurse_colm bay_b) (person_at dr_varga day_room) (person_at mr_pell bed1) (person_at mrs_oduya bed4)
    (item_at blanket1 linen_store) (item_at blanket2 linen_store) (item_at blanket3 day_room) (item_at jug1 bed1) (item_at jug2 nurse_station) (filled jug2)
    (item_at blood_sample nurse_station) (urgent blood_sample) (item_at urine_sample sluice) (item_at wheelchair1 day_room) (item_at drug_chart bed4) (item_at iv_pump1 side_room)
    (= (head_angle bed1) 30) (= (head_angle bed2) 0) (= (head_angle bed3) 15) (= (head_angle bed4) 45) (= (head_angle bed5) 10) (= (head_angle bed6) 20))
  (:goal (and)))
