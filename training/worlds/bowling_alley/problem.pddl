(define (problem fri) (:domain bowl)
 (:objects ln1 ln2 ln3 ln4 - lane desk shoe_ctr diner arcade party_rm pro_shop wkshop - pl
   b1 b2 b3 - ball shoes_sz5 shoes_sz8 shoes_sz11 - shoes ramp nachos trophy balloons toolkit - obj
   keisha mechanic - ppl)
 (:init (at desk)
   (adj desk shoe_ctr) (adj desk diner) (adj desk arcade) (adj desk ln2) (adj shoe_ctr ln1) (adj shoe_ctr pro_shop) (adj ln1 ln2) (adj ln2 ln3) (adj ln3 ln4) (adj diner ln3) (adj diner party_rm) (adj arcade party_rm) (adj party_rm ln4) (adj arcade pro_shop) (adj pro_shop wkshop) (adj wkshop ln4)
   (in b1 arcade) (in b2 ln3) (in b3 pro_shop) (pink b1) (black b2) (green b3) (= (lbs b1) 6) (= (lbs b2) 15) (= (lbs b3) 10)
   (in shoes_sz5 shoe_ctr) (in shoes_sz8 diner) (in shoes_sz11 ln1) (in ramp ln4) (in nachos diner) (in trophy pro_shop) (in balloons desk) (in toolkit wkshop)
   (in keisha desk) (in mechanic ln4) (on ln1) (on ln3) (bmp_up ln3) (oiled ln1))
 (:goal (and)))
