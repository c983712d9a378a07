(define (problem number-nineteen) (:domain townhouse-helper)
  (:objects helper - robot basement ground-floor top-floor - storey
    laundry-room entryway living-room home-office master-bedroom nursery - area
    hamper coat-rack couch bookcase writing-desk dresser toy-chest floor-lamp desk-lamp night-light - fixture
    nadia theo milo - resident white blue red - colour
    shirt-a shirt-b trousers scarf raincoat sneakers teddy-bear toy-truck tablet wallet cookbook novel phone-charger - portable)
  (:init (robot-is-located-in helper entryway)
    (area-is-on-storey laundry-room basement) (area-is-on-storey entryway ground-floor) (area-is-on-storey living-room ground-floor)
    (area-is-on-storey home-office top-floor) (area-is-on-storey master-bedroom top-floor) (area-is-on-storey nursery top-floor)
    (fixture-stands-in-area hamper laundry-room) (fixture-stands-in-area coat-rack entryway) (fixture-stands-in-area couch living-room) (fixture-stands-in-area bookcase living-room)
    (fixture-stands-in-area writing-desk home-office) (fixture-stands-in-area dresser master-bedroom) (fixture-stands-in-area toy-chest nursery)
    (fixture-stands-in-area floor-lamp living-room) (fixture-stands-in-area desk-lamp home-office) (fixture-stands-in-area night-light nursery)
    (is-lamp floor-lamp) (is-lamp desk-lamp) (is-lamp night-light) (lamp-is-illuminated desk-lamp) (lamp-is-illuminated floor-lamp)
    (lamp-glows-in-colour floor-lamp white) (lamp-glows-in-colour desk-lamp white) (lamp-glows-in-colour night-light blue)
    (resident-is-in-area nadia living-room) (resident-is-in-area theo home-office) (resident-is-in-area milo nursery)
    (is-garment shirt-a) (is-garment shirt-b) (is-garment trousers) (is-garment scarf) (is-garment raincoat) (is-toy teddy-bear) (is-toy toy-truck)
    (object-has-colour shirt-a white) (object-has-colour shirt-b blue) (object-has-colour scarf red) (object-has-colour toy-truck red) (object-has-colour raincoat blue)
    (object-rests-at shirt-a hamper) (object-rests-at shirt-b dresser) (object-rests-at trousers dresser) (object-rests-at scarf couch) (object-rests-at raincoat coat-rack) (object-rests-at sneakers coat-rack)
    (object-rests-at teddy-bear couch) (object-rests-at toy-truck bookcase) (object-rests-at tablet writing-desk) (object-rests-at wallet dresser) (object-rests-at cookbook bookcase) (object-rests-at novel writing-desk) (object-rests-at phone-charger bookcase)
    (object-is-on-top-of tablet novel) (object-is-on-top-of phone-charger cookbook) (object-is-on-top-of wallet trousers)
    (object-is-property-of shirt-a theo) (object-is-property-of shirt-b nadia) (object-is-property-of wallet theo) (object-is-property-of scarf nadia) (object-is-property-of teddy-bear milo) (object-is-property-of toy-truck milo) (object-is-property-of trousers theo)
    (garment-has-been-ironed shirt-b) (curtains-are-open living-room) (curtains-are-open nursery))
  (:goal (and)))
