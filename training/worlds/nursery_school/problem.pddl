(define (problem tuesday) (:domain nursery-school)
  (:objects classroom-1 classroom-2 nap-room playroom dining-room cloakroom toilets art-room hallway - place
    teddy-1 teddy-2 ball-1 ball-2 train doll - toy cup-1 cup-2 - cup crayons storybook blanket nappies raincoat - stuff
    ollie amara wen - child miss-hart cook - adult)
  (:init (here hallway) (holding crayons) (is-in ollie nap-room) (is-in amara playroom) (is-in wen art-room) (is-in miss-hart classroom-1) (is-in cook dining-room)
    (lies-in teddy-1 playroom) (lies-in teddy-2 classroom-2) (big teddy-1) (little teddy-2) (lies-in ball-1 hallway) (lies-in ball-2 playroom) (pink ball-1) (green ball-2)
    (lies-in train classroom-2) (broken train) (lies-in doll toilets) (lies-in cup-1 dining-room) (lies-in cup-2 art-room) (pink cup-1) (green cup-2)
    (lies-in storybook playroom) (lies-in blanket cloakroom) (lies-in nappies hallway) (lies-in raincoat cloakroom)
    (curtains-open nap-room) (curtains-open classroom-1) (curtains-closed classroom-2) (curtains-closed playroom) (music-playing playroom) (lit nap-room) (lit classroom-1))
  (:goal (and)))
