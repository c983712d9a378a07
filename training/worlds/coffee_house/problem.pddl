(define (problem morning) (:domain cafe)
  (:objects counter sink window door t1 t2 t3 t4 t5 t6 - spot
    latte espresso mocha green_tea croissant scone muffin panini cup1 cup2 cup3 sugar menu - thing
    grinder radio heater sign - gadget napkins lids straws - stock)
  (:init (at counter) (table t1) (table t2) (table t3) (table t4) (table t5) (table t6) (outside t5) (outside t6) (near t1 window) (near t4 door) (near t2 counter)
    (dirty t2) (dirty t3) (dirty t6) (drink latte) (drink espresso) (drink mocha) (drink green_tea) (made latte) (made green_tea) (on latte counter) (on green_tea counter)
    (food croissant) (food scone) (food muffin) (food panini) (vegan muffin) (hot panini) (on croissant counter) (on scone counter) (on muffin counter) (on panini counter)
    (cup cup1) (cup cup2) (cup cup3) (on cup1 t2) (on cup2 t6) (on cup3 sink) (washed cup3) (on sugar t1) (on menu t4)
    (live radio) (live sign) (= (qty napkins) 20) (= (qty lids) 5) (= (qty straws) 12))
  (:goal (and)))
