(define (problem changeover) (:domain hol_let)
  (:objects gf ff - flr snug kit bed1 bed2 bed3 bthrm yard - rm
    lt_snug lt_kit lt_bed1 lt_bed2 lt_bed3 fairy_lts elec_fire imm_htr patio_htr dehum wifi_rtr
    stopcock gas_vlv skylt_bed3 skylt_bthrm frnt_dr key_safe bike_shed rad_snug rad_bed1 rad_bed2 hot_tub bath - dev)
  (:init (on_flr snug gf) (on_flr kit gf) (on_flr bed1 gf) (on_flr bed2 ff) (on_flr bed3 ff) (on_flr bthrm ff)
    (lt lt_snug) (lt lt_kit) (lt lt_bed1) (lt lt_bed2) (lt lt_bed3) (lt fairy_lts) (htr elec_fire) (htr imm_htr) (htr patio_htr) (appl dehum) (appl wifi_rtr)
    (vlv stopcock) (vlv gas_vlv) (wndw skylt_bed3) (wndw skylt_bthrm) (lck frnt_dr) (lck key_safe) (lck bike_shed) (rad rad_snug) (rad rad_bed1) (rad rad_bed2) (tub hot_tub) (tub bath)
    (loc lt_snug snug) (loc lt_kit kit) (loc lt_bed1 bed1) (loc lt_bed2 bed2) (loc lt_bed3 bed3) (loc fairy_lts yard) (loc elec_fire snug) (loc imm_htr bthrm) (loc patio_htr yard)
    (loc dehum bed1) (loc wifi_rtr snug) (loc stopcock kit) (loc gas_vlv yard) (loc skylt_bed3 bed3) (loc skylt_bthrm bthrm) (loc bike_shed yard)
    (loc rad_snug snug) (loc rad_bed1 bed1) (loc rad_bed2 bed2) (loc hot_tub yard) (loc bath bthrm)
    (on lt_kit) (on lt_bed2) (on patio_htr) (on wifi_rtr) (on dehum) (opn stopcock) (opn skylt_bed3) (lckd key_safe) (lckd bike_shed) (filled hot_tub)
    (= (tgt_c rad_snug) 20) (= (tgt_c rad_bed1) 15) (= (tgt_c rad_bed2) 23) (= (tgt_c hot_tub) 36) (= (tgt_c bath) 38))
  (:goal (and)))
