(define (problem bnb_sat) (:domain bnb)
  (:objects bot1 bot2 - bot gnd_flr first_flr - flr
    kitch bkfst_rm lobby linen_cpbd - rm rm1 rm2 rm3 rm4 - gst_rm
    tbl1 tbl2 tbl3 - tbl mr_okafor mrs_lindley dr_haas - gst
    croissant1 croissant2 porridge teapot marmalade strawb_jam - fd
    towel_lg towel_sm pillow blanket - lin soap shwr_gel - tltry hairdryer umbrella suitcase - obj)
  (:init (bot_at bot1 kitch) (bot_at bot2 lobby)
    (on_flr kitch gnd_flr) (on_flr bkfst_rm gnd_flr) (on_flr lobby gnd_flr) (on_flr rm1 gnd_flr) (on_flr linen_cpbd first_flr) (on_flr rm2 first_flr) (on_flr rm3 first_flr) (on_flr rm4 first_flr)
    (tbl_in tbl1 bkfst_rm) (tbl_in tbl2 bkfst_rm) (tbl_in tbl3 bkfst_rm)
    (gst_at mr_okafor tbl1) (gst_at mrs_lindley lobby) (gst_at dr_haas rm3)
    (stays_in mr_okafor rm1) (stays_in mrs_lindley rm2) (stays_in dr_haas rm3) (vacant rm4)
    (lckd rm2) (lckd rm4) (bed_made rm2) (tbl_laid tbl1) (wrm teapot)
    (obj_at croissant1 kitch) (obj_at croissant2 tbl3) (obj_at porridge kitch) (obj_at teapot tbl1) (obj_at marmalade tbl1) (obj_at strawb_jam tbl3)
    (nxt_to marmalade teapot) (nxt_to croissant2 strawb_jam) (nxt_to umbrella suitcase)
    (obj_at towel_lg linen_cpbd) (obj_at towel_sm rm1) (obj_at pillow linen_cpbd) (obj_at blanket linen_cpbd) (obj_at soap linen_cpbd) (obj_at shwr_gel rm4)
    (obj_at hairdryer rm4) (obj_at umbrella lobby) (obj_at suitcase lobby)
    (= (n_toast) 2) (= (rad_temp kitch) 17) (= (rad_temp bkfst_rm) 20) (= (rad_temp lobby) 18) (= (rad_temp linen_cpbd) 15)
    (= (rad_temp rm1) 21) (= (rad_temp rm2) 19) (= (rad_temp rm3) 23) (= (rad_temp rm4) 14))
  (:goal (and)))
