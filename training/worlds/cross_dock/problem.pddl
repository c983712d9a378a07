(define (problem x-dock-nights) (:domain x-dock)
 (:objects flt-1 flt-2 flt-3 - flt
  plt-101 plt-102 plt-103 plt-104 plt-105 plt-106 plt-107 plt-108 - plt
  bay-1 bay-2 bay-3 bay-4 - bay stg-a stg-b stg-c - stg-lane inb-trlr outb-trlr - trlr
  chg-stn qrtn-cage cold-rm - svc-area dd-1 dd-2 dd-3 dd-4 - dk-door)
 (:init (flt-at flt-1 bay-1) (flt-at flt-2 stg-b) (flt-at flt-3 chg-stn) (on-chg flt-3) (has-chgr chg-stn)
  (forks-free flt-1) (forks-free flt-3) (on-forks plt-108 flt-2) (bcn-on flt-2)
  (door-of dd-1 bay-1) (door-of dd-2 bay-2) (door-of dd-3 bay-3) (door-of dd-4 bay-4) (door-up dd-1) (door-up dd-4)
  (trlr-at inb-trlr bay-1) (trlr-at outb-trlr bay-4)
  (plt-at plt-101 inb-trlr) (plt-at plt-102 inb-trlr) (plt-at plt-103 stg-a) (plt-at plt-104 stg-a) (plt-at plt-105 stg-b) (plt-at plt-106 bay-2) (plt-at plt-107 stg-c)
  (chilled plt-101) (chilled plt-104) (hazmat plt-105) (dmgd plt-106) (wrapped plt-101) (wrapped plt-103) (wrapped plt-105) (wrapped plt-108) (scanned plt-103) (scanned plt-104) (scanned plt-108)
  (= (wt-kg plt-101) 420) (= (wt-kg plt-102) 910) (= (wt-kg plt-103) 650) (= (wt-kg plt-104) 300) (= (wt-kg plt-105) 780) (= (wt-kg plt-106) 510) (= (wt-kg plt-107) 120) (= (wt-kg plt-108) 460)
  (= (soc-pct flt-1) 72) (= (soc-pct flt-2) 18) (= (soc-pct flt-3) 55))
 (:goal (and)))
