(define (problem saturday) (:domain dinnerParty)
 (:objects diningTable sideboard kitchenCounter drinksCart mantelpiece coatCloset patio - station
   helen raj fiona oscar yumi - guest
   redWine whiteWine champagne - wine sparklingWater - bottle
   glass1 glass2 glass3 glass4 - glass
   soup roastLamb nutRoast baguette cheesecake - course
   candle1 candle2 candle3 - candle
   woolCoat leatherJacket - coat
   saltShaker gravyBoat napkins olives - thing)
 (:init (at kitchenCounter)
   (seatedAt helen diningTable) (seatedAt raj diningTable) (seatedAt fiona diningTable) (seatedAt oscar patio) (seatedAt yumi diningTable)
   (rightOf raj helen) (rightOf fiona raj) (rightOf yumi fiona) (vegetarian yumi)
   (on redWine diningTable) (on whiteWine drinksCart) (on champagne kitchenCounter) (on sparklingWater drinksCart) (uncorked redWine) (cold whiteWine)
   (on glass1 diningTable) (on glass2 diningTable) (on glass3 patio) (on glass4 sideboard)
   (whose glass1 helen) (whose glass2 raj) (whose glass3 oscar) (whose glass4 fiona) (full glass1) (empty glass2) (empty glass3) (full glass4)
   (on soup kitchenCounter) (on roastLamb kitchenCounter) (on nutRoast sideboard) (on baguette sideboard) (on cheesecake kitchenCounter) (hot roastLamb)
   (on candle1 diningTable) (on candle2 diningTable) (on candle3 mantelpiece) (lit candle3)
   (on woolCoat coatCloset) (on leatherJacket patio) (whose woolCoat fiona) (whose leatherJacket oscar)
   (on saltShaker diningTable) (on gravyBoat kitchenCounter) (on napkins sideboard) (on olives drinksCart)
   (between saltShaker candle1 candle2) (between olives whiteWine sparklingWater)
   (= (price redWine) 24) (= (price whiteWine) 11) (= (price champagne) 55) (= (price sparklingWater) 2) (= (musicVol) 40))
 (:goal (and)))
