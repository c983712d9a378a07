(define (problem early-shift)
  (:domain larch-house)
  (:objects
    pip - helper
    room-1 room-2 room-3 room-12 - bedroom
    nurses-stn east-corridor west-corridor day-room dining-room kitchen laundry sluice conservatory reception attic - place
    mrs-okafor mr-pryce miss-lindley mr-banerjee - resident
    cottage-pie fish-supper lentil-soup - meal
    blanket bath-towels bed-sheets - linen
    zimmer-frame rollator walking-stick - walking-aid
    jug-a jug-b - jug
    reading-glasses hearing-aid newspaper commode bingo-set xmas-decorations - item
    television radio heater - appliance)
  (:init
    (helper-is-in pip nurses-stn) (unladen pip)
    (leads-to nurses-stn east-corridor) (leads-to east-corridor nurses-stn)
    (leads-to nurses-stn west-corridor) (leads-to west-corridor nurses-stn)
    (leads-to nurses-stn reception) (leads-to reception nurses-stn)
    (leads-to nurses-stn day-room) (leads-to day-room nurses-stn)
    (leads-to east-corridor room-1) (leads-to room-1 east-corridor)
    (leads-to east-corridor room-2) (leads-to room-2 east-corridor)
    (leads-to west-corridor room-3) (leads-to room-3 west-corridor)
    (leads-to west-corridor room-12) (leads-to room-12 west-corridor)
    (leads-to east-corridor conservatory) (leads-to conservatory east-corridor)
    (leads-to conservatory day-room) (leads-to day-room conservatory)
    (leads-to day-room dining-room) (leads-to dining-room day-room)
    (leads-to reception dining-room) (leads-to dining-room reception)
    (leads-to dining-room kitchen) (leads-to kitchen dining-room)
    (leads-to kitchen laundry) (leads-to laundry kitchen)
    (leads-to laundry sluice) (leads-to sluice laundry)
    (leads-to sluice west-corridor) (leads-to west-corridor sluice)
    ;; the lift does not serve the attic
    (has-oven kitchen) (has-tap kitchen) (has-washer laundry)
    (resting-in mrs-okafor room-1) (resting-in mr-pryce room-3)
    (resting-in miss-lindley conservatory) (resting-in mr-banerjee room-12)
    (curtains-open room-1) (curtains-open room-12)
    (call-bell-ringing room-3) (call-bell-ringing room-12)
    (fitted-in television day-room) (switched-on television)
    (fitted-in radio dining-room) (fitted-in heater conservatory) (switched-on heater)
    (left-in cottage-pie kitchen) (pureed cottage-pie)
    (left-in fish-supper dining-room) (diabetic fish-supper)
    (left-in lentil-soup kitchen) (vegetarian lentil-soup)
    (left-in blanket day-room) (woollen blanket)
    (left-in bath-towels sluice) (left-in bed-sheets room-2)
    (left-in zimmer-frame dining-room) (left-in rollator reception) (wheeled rollator)
    (left-in walking-stick conservatory)
    (left-in jug-a room-1) (blue jug-a) (left-in jug-b room-12) (red jug-b)
    (left-in reading-glasses day-room) (left-in hearing-aid nurses-stn)
    (left-in newspaper reception) (left-in commode sluice)
    (left-in bingo-set conservatory) (left-in xmas-decorations attic))
  (:goal (and)))
