(define (problem school_night) (:domain family_kitchen)
  (:objects counter island dining_table sink pantry cabinet trash_can - surface
            fridge dishwasher oven coffee_maker - appliance
            dana marcus ellie - person
            red_apple green_apple - apple banana - fruit
            tomato cucumber potato - vegetable
            bread pizza cereal_box - food
            milk orange_juice soda - drink
            blue_cup yellow_cup sippy_cup - cup
            plate_1 plate_2 plate_3 - plate
            big_bowl small_bowl - bowl
            spoon spatula - utensil)
  (:init (robot_at counter) (hand_empty)
    (has_door pantry) (has_door cabinet) (has_door fridge) (has_door dishwasher) (has_door oven) (has_door trash_can)
    (is_open pantry) (is_open dishwasher) (switched_on oven)
    (item_at red_apple island) (item_at green_apple counter) (item_at banana island)
    (item_at tomato counter) (item_at cucumber fridge) (item_at potato pantry) (item_at bread counter)
    (item_at pizza fridge) (item_at cereal_box pantry) (item_at milk dining_table) (item_at orange_juice fridge) (item_at soda pantry)
    (item_at blue_cup dining_table) (item_at yellow_cup dining_table) (item_at sippy_cup island)
    (item_at plate_1 dining_table) (item_at plate_2 sink) (item_at plate_3 cabinet)
    (item_at big_bowl cabinet) (item_at small_bowl island) (item_at spoon sink) (item_at spatula counter)
    (is_dirty plate_1) (is_dirty plate_2) (is_dirty sippy_cup) (is_dirty spoon) (is_dirty island) (is_dirty potato)
    (is_chilled orange_juice) (is_chilled cucumber) (is_chilled pizza)
    (left_of blue_cup milk) (left_of milk yellow_cup) (left_of banana small_bowl) (left_of tomato bread)
    (belongs_to blue_cup marcus) (belongs_to yellow_cup dana) (belongs_to sippy_cup ellie))
  (:goal (and)))
