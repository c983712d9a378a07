(define (problem garden) (:domain rover)
  (:objects rov - bot wp1 wp2 wp3 wp4 wp5 patio shed pond veg_bed garage - wp
    red_ball tennis_ball blue_cube green_cube trowel glove gnome - item cat dog - pet
    cam_pan cam_tilt arm_shoulder arm_elbow - servo headlight tail_light beacon - lamp)
  (:init (at rov patio) (pad garage) (free) (lit tail_light)
    (near wp1 patio) (near wp3 pond) (near wp5 shed)
    (on red_ball pond) (on tennis_ball wp2) (on blue_cube wp1) (on green_cube wp4) (on trowel veg_bed) (on glove veg_bed) (on gnome pond) (on cat shed) (on dog patio)
    (= (vel rov) 30) (= (batt rov) 57) (= (deg cam_pan) 90) (= (deg cam_tilt) 45) (= (deg arm_shoulder) 120) (= (deg arm_elbow) 20)
    (= (grams red_ball) 140) (= (grams tennis_ball) 58) (= (grams blue_cube) 25) (= (grams green_cube) 40) (= (grams trowel) 210) (= (grams glove) 70) (= (grams gnome) 650))
  (:goal (and)))
