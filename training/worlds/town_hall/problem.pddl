(define (problem council_day) (:domain town_hall)
  (:objects beadle - porter foyer council_chamber committee_room_1 committee_room_2 committee_room_3 mayors_office registry ballroom archives post_room - room
    mayor clerk treasurer registrar - official agenda minutes budget petition report_a report_b marriage_licence - document
    gavel ballot_box flag projector chair_a chair_b - article)
  (:init (located beadle foyer) (bearing beadle petition)
    (sits_in mayor mayors_office) (sits_in clerk council_chamber) (sits_in treasurer committee_room_2) (sits_in registrar registry)
    (kept_in agenda post_room) (kept_in minutes committee_room_1) (kept_in budget mayors_office) (kept_in report_a archives) (kept_in report_b post_room) (kept_in marriage_licence registry)
    (thick report_a) (thin report_b) (confidential report_b) (kept_in gavel archives) (kept_in ballot_box ballroom) (kept_in flag foyer) (kept_in projector committee_room_3)
    (kept_in chair_a ballroom) (kept_in chair_b foyer) (wooden chair_a) (plastic chair_b) (wobbly chair_b)
    (heating_on mayors_office) (heating_on ballroom) (blinds_down registry) (room_locked archives))
  (:goal (and)))
