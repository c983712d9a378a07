(define (problem summer_term) (:domain art_school)
  (:objects foyer admin_office gallery studio_a studio_b life_rm print_rm darkroom ceramics supply_cupbd - loc
    easel1 easel2 canvas1 canvas2 canvas3 tub1 tub2 brushes palettes register plaster_bust kiln extractor_fan spotlight skylight office_window technician ms_lindqvist - thing
    red white - val)
  (:init (here foyer)
    (way foyer admin_office) (way foyer gallery) (way foyer studio_a) (way admin_office supply_cupbd) (way gallery life_rm) (way gallery studio_b) (way studio_a studio_b) (way studio_a print_rm) (way studio_b ceramics) (way life_rm ceramics) (way print_rm darkroom) (way darkroom ceramics) (way print_rm supply_cupbd)
    (movable easel1) (movable easel2) (movable canvas1) (movable canvas2) (movable canvas3) (movable tub1) (movable tub2) (movable brushes) (movable palettes) (movable register) (movable plaster_bust)
    (easel easel1) (easel easel2) (canvas canvas1) (canvas canvas2) (canvas canvas3) (large canvas1) (small canvas2) (small canvas3) (paint tub1) (paint tub2) (hue tub1 red) (hue tub2 white)
    (washable brushes) (washable palettes) (appliance kiln) (appliance extractor_fan) (appliance spotlight) (window skylight) (window office_window) (human technician) (human ms_lindqvist)
    (pos easel1 foyer) (pos easel2 studio_b) (pos canvas1 supply_cupbd) (pos canvas2 studio_a) (pos canvas3 gallery) (pos tub1 print_rm) (pos tub2 supply_cupbd) (pos brushes studio_a) (pos palettes studio_b) (pos register admin_office) (pos plaster_bust life_rm)
    (pos kiln ceramics) (pos extractor_fan print_rm) (pos spotlight gallery) (pos skylight life_rm) (pos office_window admin_office) (pos technician ceramics) (pos ms_lindqvist studio_a)
    (active spotlight) (active extractor_fan) (ajar skylight))
  (:goal (and)))
