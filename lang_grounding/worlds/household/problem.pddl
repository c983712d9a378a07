(define (problem flat)
  (:domain household)
  (:objects
    robot1 - robot
    hall kitchen dining_room living_room study bedroom bathroom - room
    counter sink dining_table sofa desk bookshelf nightstand shoe_rack bathtub - furniture
    fridge wardrobe - container
    resident - person
    mug_1 mug_2 - mug
    book_1 book_2 - book
    apple orange - fruit
    plate milk keys remote towel laptop jacket - item
    television kettle fan - appliance)
  (:init
    (robot_in robot1 hall) (hand_empty robot1)
    (connected hall bedroom) (connected bedroom hall)
    (connected hall bathroom) (connected bathroom hall)
    (connected hall study) (connected study hall)
    (connected hall dining_room) (connected dining_room hall)
    (connected dining_room kitchen) (connected kitchen dining_room)
    (connected dining_room living_room) (connected living_room dining_room)
    (connected living_room study) (connected study living_room)

    (stands_in counter kitchen) (stands_in sink kitchen) (stands_in fridge kitchen)
    (stands_in dining_table dining_room)
    (stands_in sofa living_room) (stands_in resident living_room)
    (stands_in desk study) (stands_in bookshelf study)
    (stands_in nightstand bedroom) (stands_in wardrobe bedroom)
    (stands_in shoe_rack hall) (stands_in bathtub bathroom)
    (installed_in television living_room) (installed_in kettle kitchen) (installed_in fan bedroom)
    (has_tap sink) (closed fridge) (closed wardrobe)
    (light_on hall) (light_on living_room) (light_on study) (running television)

    (item_at mug_1 desk) (item_in mug_1 study) (red mug_1) (dirty mug_1)
    (item_at mug_2 counter) (item_in mug_2 kitchen) (blue mug_2)
    (item_at book_1 nightstand) (item_in book_1 bedroom) (green book_1)
    (item_at book_2 bookshelf) (item_in book_2 study) (red book_2)
    (item_at apple dining_table) (item_in apple dining_room)
    (item_at orange counter) (item_in orange kitchen)
    (item_at plate dining_table) (item_in plate dining_room) (dirty plate)
    (item_at milk fridge) (item_in milk kitchen)
    (item_at keys shoe_rack) (item_in keys hall)
    (item_at remote sofa) (item_in remote living_room)
    (item_at towel bathtub) (item_in towel bathroom)
    (item_at laptop desk) (item_in laptop study)
    (item_at jacket wardrobe) (item_in jacket bedroom))
  (:goal (and)))
