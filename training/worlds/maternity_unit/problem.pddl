(define (problem Night-Shift) (:domain Maternity-Unit)
 (:objects Room-1 Room-2 Room-3 Room-4 Nursery Special-Care-Nursery Milk-Kitchen Linen-Store Station - Place
  Mrs-Okafor Ms-Lind Mrs-Lindqvist - Mother Bea Tamsin - Midwife
  Bottle-A Bottle-B Bottle-C Bottle-D - Bottle Pink-Blanket White-Blanket-1 White-Blanket-2 Yellow-Blanket - Blanket
  Pillow Nursing-Pillow - Item Breast-Pump Scales - Equipment Cot-1 Cot-2 Cot-3 Cot-4 Cot-5 Cot-6 - Cot)
 (:init (At-Robot Station)
  (At-Person Mrs-Okafor Room-1) (At-Person Ms-Lind Room-2) (At-Person Mrs-Lindqvist Room-4) (At-Person Bea Station) (At-Person Tamsin Special-Care-Nursery)
  (Cares-For Bea Mrs-Okafor) (Cares-For Bea Ms-Lind) (Cares-For Tamsin Mrs-Lindqvist)
  (At-Cot Cot-1 Room-1) (At-Cot Cot-2 Room-1) (At-Cot Cot-3 Room-2) (At-Cot Cot-4 Nursery) (At-Cot Cot-5 Nursery) (At-Cot Cot-6 Special-Care-Nursery)
  (Assigned-To Cot-1 Mrs-Okafor) (Assigned-To Cot-2 Mrs-Okafor) (Assigned-To Cot-3 Ms-Lind) (Assigned-To Cot-6 Mrs-Lindqvist)
  (Made-Up Cot-1) (Made-Up Cot-4) (Made-Up Cot-6)
  (At-Item Bottle-A Milk-Kitchen) (At-Item Bottle-B Milk-Kitchen) (At-Item Bottle-C Room-2) (At-Item Bottle-D Nursery) (Sterile Bottle-A) (Sterile Bottle-D) (Warm Bottle-D)
  (At-Item Pink-Blanket Linen-Store) (At-Item White-Blanket-1 Linen-Store) (At-Item White-Blanket-2 Room-3) (At-Item Yellow-Blanket Nursery) (Warm Yellow-Blanket)
  (At-Item Pillow Linen-Store) (At-Item Nursing-Pillow Room-4) (At-Item Breast-Pump Room-1) (At-Item Scales Special-Care-Nursery)
  (Blinds-Open Room-1) (Blinds-Closed Room-2) (Blinds-Open Room-3) (Blinds-Open Room-4) (Blinds-Closed Nursery) (Blinds-Closed Special-Care-Nursery)
  (Nightlight-On Room-2) (Nightlight-On Nursery)
  (= (Room-Temp Room-1) 22) (= (Room-Temp Room-2) 24) (= (Room-Temp Room-3) 18) (= (Room-Temp Room-4) 20) (= (Room-Temp Nursery) 23) (= (Room-Temp Special-Care-Nursery) 25)
  (= (Volume-Ml Bottle-A) 60) (= (Volume-Ml Bottle-B) 150) (= (Volume-Ml Bottle-C) 120) (= (Volume-Ml Bottle-D) 90))
 (:goal (and)))
