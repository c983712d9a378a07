(define (problem wash-day) (:domain utility-room)
 (:objects washing-machine tumble-dryer - machine worktop top-shelf bottom-shelf utility-sink ironing-board clothes-airer doorway - place
  dev rosa felix - resident cottons delicates quick - programme
  shirt-a shirt-b sock-a sock-b sock-c jeans tea-towel - garment laundry-basket bucket toolbox - container
  detergent softener bleach - bottle sponge screwdriver pegs - thing)
 (:init (robot-is-at doorway) (resident-is-standing-at dev ironing-board) (resident-is-standing-at rosa utility-sink) (resident-is-standing-at felix doorway)
  (door-open washing-machine) (stopped washing-machine) (door-closed tumble-dryer) (running tumble-dryer) (programme-selected washing-machine cottons) (programme-selected tumble-dryer cottons)
  (item-is-located-at shirt-a clothes-airer) (white shirt-a) (washed shirt-a) (wet shirt-a) (garment-is-owned-by shirt-a dev)
  (item-is-located-at shirt-b worktop) (striped shirt-b) (dirty shirt-b) (dry shirt-b) (garment-is-owned-by shirt-b felix)
  (item-is-located-at sock-a tumble-dryer) (is-behind sock-a tumble-dryer) (black sock-a) (dirty sock-a) (dry sock-a)
  (item-is-located-at sock-b clothes-airer) (white sock-b) (washed sock-b) (wet sock-b) (item-is-located-at sock-c ironing-board) (striped sock-c) (washed sock-c) (dry sock-c)
  (item-is-located-at jeans washing-machine) (washed jeans) (wet jeans) (garment-is-owned-by jeans rosa) (item-is-located-at tea-towel utility-sink) (dirty tea-towel) (dry tea-towel)
  (item-is-located-at laundry-basket worktop) (item-is-located-at bucket utility-sink) (item-is-located-at toolbox bottom-shelf)
  (item-is-located-at detergent top-shelf) (item-is-located-at softener worktop) (item-is-located-at bleach bottom-shelf) (is-behind bleach toolbox)
  (item-is-located-at sponge utility-sink) (item-is-located-at screwdriver worktop) (item-is-located-at pegs top-shelf) (is-beside pegs detergent) (is-beside detergent pegs) (is-beside softener laundry-basket) (is-beside sponge bucket)
  (= (millilitres-left detergent) 900) (= (millilitres-left softener) 120) (= (millilitres-left bleach) 500))
 (:goal (and)))
