(define (problem saturday) (:domain semi_detached)
 (:objects kitchen lounge hall bedroom_1 bedroom_2 bathroom - room sofa worktop dresser shelf - furniture
  maureen colin priya - person window_1 window_2 window_3 - window mug_1 mug_2 mug_3 - mug plate_1 plate_2 - plate
  towel_1 towel_2 towel_3 - towel white_shirt blue_shirt - shirt cookbook - book tv_remote car_keys - item)
 (:init (robot_in hall) (furniture_in sofa lounge) (furniture_in worktop kitchen) (furniture_in dresser bedroom_1) (furniture_in shelf hall)
  (window_in window_1 kitchen) (window_in window_2 lounge) (window_in window_3 bathroom) (open window_1) (light_on kitchen) (light_on hall)
  (at mug_1 worktop) (at mug_2 dresser) (at mug_3 shelf) (at plate_1 worktop) (at plate_2 sofa) (at towel_1 bathroom) (at towel_2 sofa) (at towel_3 dresser)
  (at white_shirt dresser) (at blue_shirt sofa) (at cookbook shelf) (at tv_remote sofa) (at car_keys shelf))
 (:goal (and)))
