(define (problem night-shift) (:domain cold-store)
  (:objects agv-7 - agv freezer-1 freezer-2 freezer-3 chiller dock-a dock-b packing-area airlock waste-bay - zone
    pallet-11 pallet-12 pallet-13 pallet-14 - pallet crate-1 crate-2 crate-3 - crate dry-ice ladder salt-bag - unit-load
    peas fish ice-cream beef butter berries - product)
  (:init (agv-in agv-7 airlock) (on-forks agv-7 salt-bag)
    (stored-in pallet-11 freezer-1) (stored-in pallet-12 dock-a) (stored-in pallet-13 freezer-2) (stored-in pallet-14 packing-area)
    (contains pallet-11 peas) (contains pallet-12 ice-cream) (contains pallet-13 beef) (contains pallet-14 fish) (damaged pallet-14) (wrapped pallet-11)
    (stored-in crate-1 chiller) (stored-in crate-2 dock-b) (stored-in crate-3 freezer-3) (contains crate-1 butter) (contains crate-2 berries) (contains crate-3 fish)
    (heavy crate-1) (light crate-2) (expired crate-3) (stored-in dry-ice freezer-3) (stored-in ladder waste-bay)
    (cooling-on freezer-1) (cooling-on freezer-2) (cooling-on chiller) (shutter-up dock-a) (shutter-down dock-b) (shutter-down freezer-1) (shutter-up freezer-2) (shutter-down freezer-3))
  (:goal (and)))
