(define (problem loft_evening) (:domain loft_apartment)
 (:objects bot - robot nadia theo priya - person kitchen living_area sleeping_area entryway - area
  coffee_table dining_table - table floor_lamp reading_lamp - lamp fridge microwave - appliance
  sofa bed counter sink bookcase - furniture
  mug_1 mug_2 mug_3 - mug novel cookbook - book apple_1 apple_2 - apple bowl_1 - bowl tote_1 - tote_bag
  remote keys phone wine_bottle spoon - item)
 (:init (robot_at bot entryway) (standing_by nadia sofa) (standing_by theo counter) (standing_by priya bookcase)
  (located_in coffee_table living_area) (located_in sofa living_area) (located_in bookcase living_area) (located_in floor_lamp living_area)
  (located_in dining_table kitchen) (located_in fridge kitchen) (located_in microwave kitchen) (located_in counter kitchen) (located_in sink kitchen)
  (located_in bed sleeping_area) (located_in reading_lamp sleeping_area)
  (rests_at mug_1 coffee_table) (rests_at mug_2 counter) (rests_at mug_3 dining_table) (white mug_1) (black mug_2) (red mug_3) (clean mug_2)
  (rests_at novel bed) (rests_at cookbook counter) (rests_at apple_1 counter) (rests_at apple_2 dining_table) (red apple_1) (green apple_2)
  (rests_at bowl_1 dining_table) (rests_at tote_1 bed) (under remote sofa) (rests_at keys bookcase) (rests_at phone coffee_table)
  (rests_at wine_bottle counter) (rests_at spoon sink) (next_to mug_1 phone) (next_to phone mug_1) (next_to apple_2 bowl_1) (next_to bowl_1 apple_2) (next_to cookbook wine_bottle) (next_to wine_bottle cookbook)
  (lit floor_lamp) (is_open microwave))
 (:goal (and)))
