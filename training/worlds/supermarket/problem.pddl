(define (problem evening-shift) (:domain shop-floor)
  (:objects aisle-1 aisle-2 aisle-3 bakery produce-section frozen-foods stock-room entrance checkout-area parking-lot - area
    trolley-1 trolley-2 - trolley basket-1 basket-2 basket-3 - basket
    wet-floor-sign step-ladder pallet-jack - movable
    milk bread apples soda potato-chips toilet-paper ice-cream - product
    freezer-1 freezer-2 - freezer self-checkout - checkout red green yellow - colour)
  (:init (robot-at stock-room) (hand-empty)
    (located trolley-1 parking-lot) (located trolley-2 aisle-2)
    (located basket-1 bakery) (located basket-2 aisle-3) (located basket-3 entrance)
    (colour basket-1 red) (colour basket-2 red) (colour basket-3 green) (colour wet-floor-sign yellow)
    (located wet-floor-sign stock-room) (located step-ladder aisle-1) (located pallet-jack stock-room)
    (sold-in milk aisle-1) (sold-in bread bakery) (sold-in apples produce-section) (sold-in soda aisle-2)
    (sold-in potato-chips aisle-2) (sold-in toilet-paper aisle-3) (sold-in ice-cream frozen-foods)
    (installed-in freezer-1 frozen-foods) (installed-in freezer-2 stock-room) (installed-in self-checkout checkout-area)
    (closed freezer-2) (dirty aisle-2) (dirty aisle-3) (dirty entrance) (dirty produce-section) (dirty bakery)
    (= (stock milk) 0) (= (stock bread) 0) (= (stock apples) 0) (= (stock soda) 0)
    (= (stock potato-chips) 0) (= (stock toilet-paper) 0) (= (stock ice-cream) 0))
  (:goal (and)))
