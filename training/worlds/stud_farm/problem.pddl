(define (problem am_round) (:domain stud)
 (:objects rb - bot yard tack_rm paddock barn - loc box1 box2 box3 - box bkt1 bkt2 bkt3 - bkt black_sdl brown_sdl - sdl navy_rug red_rug - rug halter hoof_pick - obj
  duchess willow - mare titan - stallion pip - foal niamh owen carlos - hand north_gate south_gate - gate)
 (:init (pos rb yard) (at bkt1 yard) (at bkt2 barn) (at bkt3 box3) (at black_sdl tack_rm) (at brown_sdl barn) (at navy_rug tack_rm) (at red_rug box1) (at halter tack_rm) (at hoof_pick yard)
  (in duchess box1) (in willow paddock) (in titan box3) (in pip box2) (stn niamh yard) (stn owen barn) (stn carlos paddock)
  (g_at north_gate paddock) (g_at south_gate yard) (opn south_gate) (fed titan) (mucked box2))
 (:goal (and)))
