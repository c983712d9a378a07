(define (problem overnight-checks) (:domain hangar-line-maintenance)
  (:objects bay-1 bay-2 bay-3 apron tool-crib avionics-shop wheel-shop crew-office - zone
    nose-wheel main-wheel - spare-wheel batt-1 batt-2 batt-3 - aircraft-battery
    torque-wrench borescope rivet-gun - hand-tool tech-log - paperwork
    ac-101 ac-204 ac-317 - aircraft east-door west-door - hangar-door gpu-1 gpu-2 - ground-power-unit
    priya owen - technician)
  (:init (robot-is-in-zone tool-crib)
    (taxi-lane-between bay-1 bay-2) (taxi-lane-between bay-2 bay-1) (taxi-lane-between bay-2 bay-3) (taxi-lane-between bay-3 bay-2)
    (taxi-lane-between bay-1 apron) (taxi-lane-between apron bay-1) (taxi-lane-between bay-3 apron) (taxi-lane-between apron bay-3)
    (taxi-lane-between tool-crib bay-1) (taxi-lane-between bay-1 tool-crib) (taxi-lane-between tool-crib bay-2) (taxi-lane-between bay-2 tool-crib)
    (taxi-lane-between tool-crib avionics-shop) (taxi-lane-between avionics-shop tool-crib) (taxi-lane-between avionics-shop wheel-shop) (taxi-lane-between wheel-shop avionics-shop)
    (taxi-lane-between wheel-shop bay-3) (taxi-lane-between bay-3 wheel-shop) (taxi-lane-between crew-office tool-crib) (taxi-lane-between tool-crib crew-office)
    (taxi-lane-between crew-office bay-1) (taxi-lane-between bay-1 crew-office)
    (equipment-located-in nose-wheel wheel-shop) (equipment-located-in main-wheel apron)
    (equipment-located-in batt-1 avionics-shop) (equipment-located-in batt-2 avionics-shop) (equipment-located-in batt-3 bay-2) (battery-fully-charged batt-1)
    (equipment-located-in torque-wrench tool-crib) (equipment-located-in borescope bay-3) (equipment-located-in rivet-gun bay-1) (equipment-located-in tech-log crew-office)
    (aircraft-parked-in ac-101 bay-1) (aircraft-parked-in ac-204 bay-2) (aircraft-parked-in ac-317 bay-3)
    (is-jet ac-101) (is-turboprop ac-204) (is-helicopter ac-317) (aircraft-is-chocked ac-101)
    (door-leads-from east-door bay-3) (door-leads-from west-door bay-1) (door-is-open east-door)
    (unit-stationed-in gpu-1 bay-1) (unit-stationed-in gpu-2 bay-2) (supplying-power gpu-1)
    (technician-working-in priya bay-2) (technician-working-in owen bay-3))
  (:goal (and)))
