(define (problem passive-house) (:domain HEMS)
  (:objects lower upper - storey living-area office nursery utility greenhouse front-lawn orchard - zone
    ashp dhw-boost dishwasher washing-machine grow-lamp pond-pump office-sockets led-living led-nursery - load
    ev-car e-bike-jo e-bike-sam house-battery - battery
    roof-vent-n roof-vent-s greenhouse-vent - vent mvhr-1 - mvhr rainwater-valve drip-valve-a drip-valve-b - valve robo-mower - mower
    trickle normal boost - speed)
  (:init (part-of living-area lower) (part-of utility lower) (part-of office upper) (part-of nursery upper) (grass front-lawn) (grass orchard)
    (in dhw-boost utility) (in washing-machine utility) (in house-battery utility) (in mvhr-1 utility) (in rainwater-valve utility) (in dishwasher living-area) (in led-living living-area) (in led-nursery nursery)
    (in office-sockets office) (in grow-lamp greenhouse) (in greenhouse-vent greenhouse) (in drip-valve-a greenhouse) (in drip-valve-b orchard) (in pond-pump orchard) (in roof-vent-n nursery) (in roof-vent-s office)
    (state ashp on) (state dhw-boost off) (state dishwasher off) (state washing-machine off) (state grow-lamp on) (state pond-pump on) (state office-sockets on) (state led-living off) (state led-nursery on)
    (motorised roof-vent-n) (motorised roof-vent-s) (motorised greenhouse-vent) (motorised rainwater-valve) (motorised drip-valve-a) (motorised drip-valve-b)
    (pos roof-vent-n shut) (pos roof-vent-s open) (pos greenhouse-vent shut) (pos rainwater-valve open) (pos drip-valve-a shut) (pos drip-valve-b shut)
    (fan-speed mvhr-1 normal) (charged e-bike-sam)
    (= (watts ashp) 1800) (= (watts dhw-boost) 3000) (= (watts dishwasher) 1200) (= (watts washing-machine) 900) (= (watts grow-lamp) 150) (= (watts pond-pump) 60) (= (watts office-sockets) 300) (= (watts led-living) 25) (= (watts led-nursery) 8)
    (= (soc ev-car) 35) (= (soc e-bike-jo) 10) (= (soc e-bike-sam) 100) (= (soc house-battery) 62)
    (= (setpoint living-area) 20) (= (setpoint office) 17) (= (setpoint nursery) 19) (= (setpoint utility) 15))
  (:goal (and)))
