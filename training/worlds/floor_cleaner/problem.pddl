(define (problem office-block) (:domain floor-cleaner)
  (:objects reception canteen janitor-closet ladies-wc gents-wc corridor-a corridor-b corridor-c
      office-101 office-102 office-103 office-104 board-room - zone
    ground-floor first-floor - storey
    fresh-tank waste-tank - tank
    suction-fan main-brush side-brush-left side-brush-right drive-wheels - motor
    vending-machine photocopier sofa fish-tank - furniture)
  (:init (bot-in reception) (base-in janitor-closet) (takes-water fresh-tank)
    (on-storey reception ground-floor) (on-storey canteen ground-floor) (on-storey janitor-closet ground-floor)
    (on-storey ladies-wc ground-floor) (on-storey gents-wc ground-floor) (on-storey corridor-a ground-floor) (on-storey corridor-b ground-floor)
    (on-storey corridor-c first-floor) (on-storey office-101 first-floor) (on-storey office-102 first-floor)
    (on-storey office-103 first-floor) (on-storey office-104 first-floor) (on-storey board-room first-floor)
    (tiled reception) (tiled canteen) (tiled janitor-closet) (tiled ladies-wc) (tiled gents-wc) (tiled corridor-a) (tiled corridor-b) (tiled corridor-c)
    (carpeted office-101) (carpeted office-102) (carpeted office-103) (carpeted office-104) (carpeted board-room)
    (next-to corridor-a reception) (next-to corridor-b canteen) (next-to office-104 board-room)
    (stands-in vending-machine canteen) (stands-in photocopier office-102) (stands-in sofa reception) (stands-in fish-tank office-103)
    (vacuumed office-101) (vacuumed office-103) (mopped corridor-a)
    (= (power-pct suction-fan) 60) (= (power-pct main-brush) 50) (= (power-pct side-brush-left) 30) (= (power-pct side-brush-right) 40) (= (power-pct drive-wheels) 45)
    (= (litres fresh-tank) 8) (= (litres waste-tank) 14) (= (eco-pct) 35) (= (battery-pct) 64)
    (= (area-sqm reception) 55) (= (area-sqm canteen) 120) (= (area-sqm janitor-closet) 5) (= (area-sqm ladies-wc) 16) (= (area-sqm gents-wc) 14)
    (= (area-sqm corridor-a) 30) (= (area-sqm corridor-b) 24) (= (area-sqm corridor-c) 42)
    (= (area-sqm office-101) 12) (= (area-sqm office-102) 35) (= (area-sqm office-103) 18) (= (area-sqm office-104) 28) (= (area-sqm board-room) 60))
  (:goal (and)))
