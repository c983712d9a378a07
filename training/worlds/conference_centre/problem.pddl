(define (problem day2) (:domain conf_ctr)
  (:objects foyer reg_desk aud expo_hall sem_rm_1 sem_rm_2 sem_rm_3 grn_rm cloak_rm - loc lvl_0 lvl_1 lvl_2 - lvl
    visitor prof_okoro dr_salo ms_brandt - guest lapel_mic hand_mic clicker flipchart badge_box - eqp
    foyer_scr aud_scr - scr agenda sponsors livestream floor_map - feed aud_pa expo_pa - pa pax_lift goods_lift - lift
    msg_lunch msg_keynote msg_closing - msg)
  (:init (rbt_at foyer) (on_lvl foyer lvl_0) (on_lvl reg_desk lvl_0) (on_lvl cloak_rm lvl_0) (on_lvl expo_hall lvl_0) (on_lvl aud lvl_1) (on_lvl grn_rm lvl_1) (on_lvl sem_rm_1 lvl_1) (on_lvl sem_rm_2 lvl_2) (on_lvl sem_rm_3 lvl_2)
    (gst_at visitor foyer) (gst_at prof_okoro grn_rm) (gst_at dr_salo reg_desk) (gst_at ms_brandt expo_hall) (vip prof_okoro)
    (mic lapel_mic) (mic hand_mic) (eqp_at lapel_mic grn_rm) (eqp_at hand_mic aud) (eqp_at clicker sem_rm_1) (eqp_at flipchart sem_rm_2) (eqp_at badge_box cloak_rm)
    (scr_in foyer_scr foyer) (scr_in aud_scr aud) (showing foyer_scr agenda) (showing aud_scr sponsors) (pa_in aud_pa aud) (pa_in expo_pa expo_hall) (muted aud_pa)
    (lift_at pax_lift lvl_2) (lift_at goods_lift lvl_0) (drs_open expo_hall) (drs_open sem_rm_2) (drs_open foyer)
    (= (vol aud_pa) 5) (= (vol expo_pa) 7) (= (seats sem_rm_1) 40) (= (seats sem_rm_2) 80) (= (seats sem_rm_3) 20) (= (seats aud) 600))
  (:goal (and)))
