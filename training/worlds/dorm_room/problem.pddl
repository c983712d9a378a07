(define (problem rm214) (:domain dorm)
 (:objects dsk1 dsk2 - dsk top_bunk btm_bunk - bunk closet mini_frdg - stor doorway win_sill trash shlf - loc
  jin cody lola - ppl spkr fan dsk_lamp - dev bkpk gym_bag - bag chem_bk math_bk hist_bk - txtbk soda1 soda2 - can laptop tablet hdphones - gadget
  ramen pizza hoodie pen id_card - obj)
 (:init (rob doorway) (near jin dsk1) (near cody btm_bunk) (near lola win_sill) (own jin dsk1) (own cody dsk2) (own jin top_bunk) (own cody btm_bunk)
  (own jin bkpk) (own cody gym_bag) (own jin laptop) (own cody tablet) (own cody hoodie) (own jin id_card)
  (on bkpk closet) (undr gym_bag btm_bunk) (on chem_bk dsk1) (on math_bk shlf) (on hist_bk top_bunk) (on soda1 dsk2) (mt soda1) (on soda2 mini_frdg)
  (on laptop dsk1) (on tablet dsk2) (on hdphones top_bunk) (on ramen shlf) (on pizza mini_frdg) (on hoodie win_sill) (undr pen dsk2) (on id_card shlf)
  (adj soda1 tablet) (adj tablet soda1) (adj chem_bk laptop) (adj laptop chem_bk) (adj math_bk ramen) (adj ramen math_bk)
  (pwr spkr) (opn closet) (chgd hdphones) (= (vol spkr) 6) (= (wt chem_bk) 3) (= (wt math_bk) 2) (= (wt hist_bk) 1))
 (:goal (and)))
