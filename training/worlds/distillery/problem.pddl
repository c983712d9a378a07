(define (problem dstl_p1) (:domain dstl)
  (:objects agv1 agv2 - agv yard mash_hse tun_rm still_hse fill_store whs_1 whs_2 visitor_ctr - loc
    csk_11 csk_12 csk_13 csk_14 csk_15 - csk yeast_bag malt_sack hydrometer bung_mallet - ld
    wash_still spirit_still - stl washback_a washback_b - wb mash_tun - vsl morag euan fergus - op)
  (:init (pos agv1 yard) (pos agv2 whs_2)
    (lnk yard mash_hse) (lnk mash_hse yard) (lnk mash_hse tun_rm) (lnk tun_rm mash_hse) (lnk tun_rm still_hse) (lnk still_hse tun_rm) (lnk still_hse yard) (lnk yard still_hse)
    (lnk still_hse fill_store) (lnk fill_store still_hse) (lnk yard fill_store) (lnk fill_store yard) (lnk fill_store whs_1) (lnk whs_1 fill_store) (lnk whs_1 whs_2) (lnk whs_2 whs_1)
    (lnk yard whs_2) (lnk whs_2 yard) (lnk yard visitor_ctr) (lnk visitor_ctr yard)
    (at csk_11 whs_1) (at csk_12 whs_1) (at csk_13 whs_2) (at csk_14 yard) (at csk_15 fill_store) (at yeast_bag mash_hse) (at malt_sack yard) (at hydrometer tun_rm) (at bung_mallet whs_2)
    (at wash_still still_hse) (at spirit_still still_hse) (at washback_a tun_rm) (at washback_b tun_rm) (at mash_tun mash_hse) (at morag still_hse) (at euan whs_1) (at fergus mash_hse)
    (full csk_11) (full csk_12) (full csk_13) (sherry csk_11) (sherry csk_14) (bourbon csk_12) (bourbon csk_13) (bourbon csk_15)
    (stencilled csk_11) (stencilled csk_12) (stm_on wash_still) (rinsed washback_b)
    (= (age_yrs csk_11) 18) (= (age_yrs csk_12) 10) (= (age_yrs csk_13) 3) (= (age_yrs csk_14) 0) (= (age_yrs csk_15) 0) (= (tmp_c washback_a) 32) (= (tmp_c washback_b) 20))
  (:goal (and)))
