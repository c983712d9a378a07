(define (problem spring) (:domain allotment-shed)
 (:objects barrow-bot - rover shed greenhouse potting-bench tool-rack - area plot-1 plot-2 plot-3 - plot wilf nasreen dot - plot-holder
  spade hoe shears - tool green-can red-can - can tomato-1 tomato-2 tomato-3 basil - seedling carrot leek marrow - vegetable twine - movable north-gate south-gate - gate)
 (:init (rover-is-at barrow-bot shed) (item-is-stored-at spade plot-1) (item-is-stored-at hoe tool-rack) (item-is-stored-at shears potting-bench)
  (item-is-stored-at green-can shed) (item-is-stored-at red-can plot-2) (item-is-stored-at tomato-1 greenhouse) (item-is-stored-at tomato-2 potting-bench) (item-is-stored-at tomato-3 plot-3) (item-is-stored-at basil greenhouse)
  (item-is-stored-at carrot plot-1) (item-is-stored-at leek plot-2) (item-is-stored-at marrow plot-3) (item-is-stored-at twine shed) (gate-is-open north-gate) (has-been-weeded plot-1)
  (= (weight-in-kg carrot) 0.2) (= (weight-in-kg leek) 0.4) (= (weight-in-kg marrow) 3))
 (:goal (and)))
