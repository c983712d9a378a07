(define (problem morning-round) (:domain dairy)
  (:objects parlour yard pen-1 pen-2 pen-3 calf-shed tank-room cheese-room feed-store office - area
    daisy clover mabel bramble - cow gwen tomos vet - worker
    churn-1 churn-2 churn-3 - churn cheddar-1 cheddar-2 brie - cheese
    bucket shovel hay-bale salt-lick iodine rennet - load)
  (:init (robot-at yard) (dock-site feed-store) (on-board shovel)
    (cow-at daisy pen-1) (cow-at clover pen-2) (cow-at mabel pen-3) (cow-at bramble parlour)
    (brown daisy) (black clover) (black mabel) (black bramble) (lame mabel)
    (worker-at gwen office) (worker-at tomos parlour) (worker-at vet calf-shed)
    (load-at churn-1 parlour) (load-at churn-2 tank-room) (load-at churn-3 yard)
    (large churn-1) (small churn-2) (small churn-3) (dented churn-3) (full churn-2)
    (load-at cheddar-1 cheese-room) (load-at cheddar-2 tank-room) (large cheddar-1) (small cheddar-2) (load-at brie cheese-room)
    (load-at bucket calf-shed) (load-at hay-bale feed-store) (load-at salt-lick feed-store) (load-at iodine office) (load-at rennet tank-room)
    (lights-on parlour) (lights-on office) (fans-running calf-shed) (gate-open pen-2))
  (:goal (and)))
