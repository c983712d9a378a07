(define (problem pk1) (:domain pk)
  (:objects kit servery hall dry_st potwash corr staff_rm cls1 cls2 - loc
    maureen priya - pers
    tr1 tr2 tr3 - tray pasta crumble fish_fingers - food
    jug1 jug2 - jug
    beakers cutlery ladle milk fruit allergy_list - obj
    oven dishw bain_marie urn - dev)
  (:init (at kit) (in maureen kit) (in priya servery)
    (of tr1 pasta) (of tr2 crumble) (of tr3 fish_fingers) (in tr1 kit) (in tr2 kit) (in tr3 servery)
    (red jug1) (blue jug2) (in jug1 hall) (in jug2 potwash)
    (in beakers hall) (in cutlery potwash) (in ladle servery) (in milk corr) (in fruit dry_st) (in allergy_list staff_rm)
    (washable beakers) (washable cutlery) (washable ladle) (washable jug1) (washable jug2)
    (in oven kit) (in dishw potwash) (in bain_marie servery) (in urn staff_rm) (on oven) (on urn))
  (:goal (and)))
