(define (problem offices)
  (:domain corridors)
  (:objects
    robot1 - robot
    north east south west - heading
    entrance kitchen library lounge office storeroom workshop junction_1 junction_2 junction_3
    junction_4 junction_5 junction_6 junction_7 junction_8 junction_9 junction_10 junction_11
    junction_12 junction_13 junction_14 junction_15 junction_16 junction_17 - place
    wooden_floor yellow_carpet blue_carpet white_tiles red_carpet brick_floor green_carpet
    concrete_floor - flooring
    lamp_1 lamp_2 sofa plant_1 plant_2 bench clock printer bin statue - landmark
    parcel folder toolbox - item)
  (:init
    (robot_at robot1 entrance) (facing robot1 east) (hand_empty robot1)
    (item_at parcel storeroom) (item_at folder office) (item_at toolbox workshop)
    (stands_at lamp_1 junction_7) (stands_at lamp_2 junction_13) (stands_at sofa junction_9)
    (stands_at plant_1 junction_1) (stands_at plant_2 junction_16) (stands_at bench junction_12)
    (stands_at clock junction_3) (stands_at printer junction_6) (stands_at bin junction_14)
    (stands_at statue junction_17)

    (corridor office junction_1 east) (corridor junction_1 office west)
    (floor office junction_1 wooden_floor)
    (corridor junction_1 junction_2 east) (corridor junction_2 junction_1 west)
    (floor junction_1 junction_2 wooden_floor)
    (corridor junction_2 junction_3 east) (corridor junction_3 junction_2 west)
    (floor junction_2 junction_3 wooden_floor)
    (corridor junction_3 library east) (corridor library junction_3 west)
    (floor junction_3 library wooden_floor)

    (corridor junction_5 junction_6 east) (corridor junction_6 junction_5 west)
    (floor junction_5 junction_6 yellow_carpet)
    (corridor junction_6 workshop east) (corridor workshop junction_6 west)
    (floor junction_6 workshop yellow_carpet)

    (corridor entrance junction_7 east) (corridor junction_7 entrance west)
    (floor entrance junction_7 blue_carpet)
    (corridor junction_7 junction_8 east) (corridor junction_8 junction_7 west)
    (floor junction_7 junction_8 blue_carpet)
    (corridor junction_8 junction_9 east) (corridor junction_9 junction_8 west)
    (floor junction_8 junction_9 blue_carpet)
    (corridor junction_9 junction_10 east) (corridor junction_10 junction_9 west)
    (floor junction_9 junction_10 blue_carpet)

    (corridor storeroom junction_14 east) (corridor junction_14 storeroom west)
    (floor storeroom junction_14 white_tiles)
    (corridor junction_14 junction_15 east) (corridor junction_15 junction_14 west)
    (floor junction_14 junction_15 white_tiles)
    (corridor junction_15 junction_16 east) (corridor junction_16 junction_15 west)
    (floor junction_15 junction_16 white_tiles)
    (corridor junction_16 junction_17 east) (corridor junction_17 junction_16 west)
    (floor junction_16 junction_17 white_tiles)
    (corridor junction_17 kitchen east) (corridor kitchen junction_17 west)
    (floor junction_17 kitchen white_tiles)

    (corridor junction_14 junction_11 north) (corridor junction_11 junction_14 south)
    (floor junction_14 junction_11 red_carpet)
    (corridor junction_11 junction_7 north) (corridor junction_7 junction_11 south)
    (floor junction_11 junction_7 red_carpet)
    (corridor junction_7 junction_4 north) (corridor junction_4 junction_7 south)
    (floor junction_7 junction_4 red_carpet)
    (corridor junction_4 junction_1 north) (corridor junction_1 junction_4 south)
    (floor junction_4 junction_1 red_carpet)

    (corridor junction_15 junction_12 north) (corridor junction_12 junction_15 south)
    (floor junction_15 junction_12 brick_floor)
    (corridor junction_12 junction_8 north) (corridor junction_8 junction_12 south)
    (floor junction_12 junction_8 brick_floor)
    (corridor junction_8 lounge north) (corridor lounge junction_8 south)
    (floor junction_8 lounge brick_floor)

    (corridor junction_9 junction_5 north) (corridor junction_5 junction_9 south)
    (floor junction_9 junction_5 green_carpet)
    (corridor junction_5 junction_3 north) (corridor junction_3 junction_5 south)
    (floor junction_5 junction_3 green_carpet)

    (corridor junction_17 junction_13 north) (corridor junction_13 junction_17 south)
    (floor junction_17 junction_13 concrete_floor)
    (corridor junction_13 junction_10 north) (corridor junction_10 junction_13 south)
    (floor junction_13 junction_10 concrete_floor)
    (corridor junction_10 junction_6 north) (corridor junction_6 junction_10 south)
    (floor junction_10 junction_6 concrete_floor))
  (:goal (and)))
