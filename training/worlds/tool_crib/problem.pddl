(define (problem crib-2nd-shift) (:domain crib)
 (:objects tq-wr-sm tq-wr-lg drill-1 drill-2 impact-drv ang-grndr mic-25 vern-calpr dti em-6mm em-10mm em-12mm tap-m8 mallet hex-keys - tl
  gus lena omar tess - emp
  window drw-1 drw-2 drw-3 shdw-brd rtn-cart lathe-1 lathe-2 cnc-mill weld-bay - spot)
 (:init (here window) (posted gus window) (posted lena lathe-1) (posted omar cnc-mill) (posted tess weld-bay)
  (drwr drw-1) (drwr drw-2) (drwr drw-3) (mach lathe-1) (mach lathe-2) (mach cnc-mill) (opn drw-2) (lkd drw-1)
  (tq tq-wr-sm) (tq tq-wr-lg) (drl drill-1) (drl drill-2) (gage mic-25) (gage vern-calpr) (gage dti) (cutr em-6mm) (cutr em-10mm) (cutr em-12mm) (cutr tap-m8)
  (cordless drill-1) (cordless drill-2) (cordless impact-drv) (cordless ang-grndr)
  (in tq-wr-sm shdw-brd) (in tq-wr-lg rtn-cart) (in drill-1 shdw-brd) (w omar drill-2) (in impact-drv rtn-cart) (w tess ang-grndr) (in mic-25 drw-1) (w lena vern-calpr) (in dti drw-1)
  (in em-6mm drw-2) (in em-10mm drw-2) (in em-12mm cnc-mill) (in tap-m8 drw-3) (in mallet lathe-2) (got hex-keys)
  (owns lena mic-25) (owns omar dti) (cal tq-wr-sm) (cal mic-25) (sharp em-6mm) (sharp em-10mm) (chgd drill-1) (oily tq-wr-lg) (oily mallet) (oily em-12mm))
 (:goal (and)))
