(define (problem small-museum) (:domain tour-guide)
  (:objects entrance hall-a hall-b hall-c cafe shop wc - hall
            portrait seascape - painting sphinx bust - statue t-rex ammonite - fossil
            guest school-group mr-okafor - visitor)
  (:init (robot-at entrance) (upstairs hall-c) (upstairs cafe)
    (in portrait hall-a) (in seascape hall-c) (in sphinx hall-a) (in bust entrance) (in t-rex hall-b) (in ammonite hall-b)
    (visitor-at guest hall-a) (visitor-at school-group entrance) (visitor-at mr-okafor shop))
  (:goal (and)))
