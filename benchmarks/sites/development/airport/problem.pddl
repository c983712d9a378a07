(define (problem t2-day)
  (:domain t2-tug)
  (:objects
    TUG7 - agv
    GATE-A1 GATE-A2 GATE-B1 GATE-B12 - gate
    STAND-31 - stand
    CHK-IN SEC DUTY-FREE FOOD-CT ARR-HALL RECLAIM LNF SORT-HALL DEPOT - loc
    BAG-101 BAG-102 BAG-205 BAG-330 - bag
    WCHR-1 WCHR-2 - wheelchair
    STROLLER GOLF-CLUBS PET-CRATE MAIL-SACK TOWBAR - obj
    BELT-1 BELT-2 BELT-3 - belt)
  (:init
    (pos TUG7 CHK-IN) (avail TUG7)
    (lnk CHK-IN SEC) (lnk SEC CHK-IN)
    (lnk SEC DUTY-FREE) (lnk DUTY-FREE SEC)
    (lnk DUTY-FREE GATE-A1) (lnk GATE-A1 DUTY-FREE)
    (lnk GATE-A1 GATE-A2) (lnk GATE-A2 GATE-A1)
    (lnk GATE-A2 GATE-B12) (lnk GATE-B12 GATE-A2)
    (lnk GATE-B12 GATE-B1) (lnk GATE-B1 GATE-B12)
    (lnk GATE-B1 FOOD-CT) (lnk FOOD-CT GATE-B1)
    (lnk FOOD-CT SEC) (lnk SEC FOOD-CT)
    (lnk CHK-IN ARR-HALL) (lnk ARR-HALL CHK-IN)
    (lnk ARR-HALL RECLAIM) (lnk RECLAIM ARR-HALL)
    (lnk RECLAIM SORT-HALL) (lnk SORT-HALL RECLAIM)
    (lnk SORT-HALL CHK-IN) (lnk CHK-IN SORT-HALL)
    (lnk ARR-HALL LNF) (lnk LNF ARR-HALL)
    (lnk DEPOT SORT-HALL) (lnk SORT-HALL DEPOT)
    (lnk SORT-HALL GATE-B1) (lnk GATE-B1 SORT-HALL)
    ; no apron permit, STAND-31 not linked
    (xr-unit SEC) (chrgr DEPOT)
    (belt-loc BELT-1 RECLAIM) (belt-run BELT-1)
    (belt-loc BELT-2 SORT-HALL) (belt-loc BELT-3 CHK-IN) (belt-run BELT-3)
    (sign-lit GATE-A1) (sign-lit GATE-B12)
    (obj-loc BAG-101 CHK-IN) (priority BAG-101)
    (obj-loc BAG-102 SORT-HALL) (oversize BAG-102)
    (obj-loc BAG-205 RECLAIM) (unclaimed BAG-205) (tagged BAG-205)
    (obj-loc BAG-330 FOOD-CT) (fragile BAG-330)
    (obj-loc WCHR-1 ARR-HALL) (manual WCHR-1)
    (obj-loc WCHR-2 GATE-A2) (electric WCHR-2)
    (obj-loc STROLLER GATE-B1) (obj-loc GOLF-CLUBS CHK-IN)
    (obj-loc PET-CRATE LNF) (obj-loc MAIL-SACK DEPOT) (obj-loc TOWBAR STAND-31))
  (:goal (and)))
