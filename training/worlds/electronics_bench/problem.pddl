(define (problem lab2) (:domain ebench)
 (:objects arm1 arm2 - arm r220 r1k r10k - res c10uf c100nf - cap led_r led_g led_b - led mcu opamp timer_ic - ic pcb1 pcb2 pcb3 - pcb
  vise esd_mat test_jig done_rack - stn psu1 psu2 - psu scope dmm fume_fan sldr_iron - inst)
 (:init (loose r220) (loose r10k) (mnt r1k pcb1) (sldrd r1k) (loose c100nf) (mnt c10uf pcb2) (loose led_r) (loose led_b) (mnt led_g pcb1)
  (mnt mcu pcb3) (sldrd mcu) (loose opamp) (loose timer_ic)
  (brd-at pcb1 vise) (brd-at pcb2 esd_mat) (brd-at pcb3 test_jig) (pwr psu1) (pwr sldr_iron) (conn pcb3 psu1) (conn pcb3 scope) (tested pcb3)
  (grn pcb1) (blu pcb2) (red pcb3) (red led_r) (grn led_g) (blu led_b) (lft psu1 scope) (lft scope psu2) (lft opamp timer_ic) (lft r220 led_r)
  (= (volts psu1) 5) (= (volts psu2) 12) (= (ohms r220) 220) (= (ohms r1k) 1000) (= (ohms r10k) 10000))
 (:goal (and)))
