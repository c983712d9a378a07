(define (problem Saturday) (:domain VillageShop)
 (:objects aisle1 aisle2 aisle3 porch stockroom post_office checkout - Area dairy_chiller drinks_chiller meat_chiller - Chiller counter shelf - Fixture
  milk oat_milk butter peanut_butter white_loaf brown_loaf jam honey newspaper parcel stamps - Goods nora dev - Person)
 (:init (botAt checkout) (isIn dairy_chiller aisle1) (isIn drinks_chiller aisle3) (isIn meat_chiller aisle1) (isIn counter post_office) (isIn shelf aisle2)
  (isIn milk aisle1) (isIn oat_milk stockroom) (isIn butter aisle1) (isIn white_loaf porch) (isIn brown_loaf stockroom)
  (isIn peanut_butter aisle2) (isIn jam aisle2) (isIn honey aisle2) (standsOn peanut_butter shelf) (standsOn jam shelf) (standsOn honey shelf) (behind honey jam) (nextTo peanut_butter jam)
  (isIn newspaper post_office) (isIn parcel post_office) (isIn stamps post_office) (standsOn newspaper counter) (standsOn parcel counter) (standsOn stamps counter) (onTopOf newspaper parcel) (behind stamps parcel)
  (isIn nora checkout) (isIn dev stockroom) (lightOn checkout) (lightOn aisle1) (blindDown meat_chiller) (priced jam))
 (:goal (and)))
