(define (problem high_street)
  (:domain printshop)
  (:objects
    counter design_studio press_room paper_store guillotine finishing_table bindery
    dispatch drying_rack recycling loft - spot
    flyers posters menus wedding_invites thesis business_cards - job
    ream1 ream2 ream3 - ream
    cart1 cart2 - cartridge
    tape_gun swatch_book banner_stand - thing
    offset_press digital_press plotter extractor_fan - machine
    white cream pink cyan magenta - colour)
  (:init
    (here counter) (arms_free)
    (next_to counter design_studio) (next_to design_studio counter)
    (next_to design_studio press_room) (next_to press_room design_studio)
    (next_to press_room guillotine) (next_to guillotine press_room)
    (next_to guillotine finishing_table) (next_to finishing_table guillotine)
    (next_to finishing_table bindery) (next_to bindery finishing_table)
    (next_to bindery dispatch) (next_to dispatch bindery)
    (next_to dispatch counter) (next_to counter dispatch)
    (next_to press_room paper_store) (next_to paper_store press_room)
    (next_to paper_store recycling) (next_to recycling paper_store)
    (next_to recycling dispatch) (next_to dispatch recycling)
    (next_to press_room drying_rack) (next_to drying_rack press_room)
    (next_to drying_rack finishing_table) (next_to finishing_table drying_rack)
    (for_cutting guillotine) (for_laminating finishing_table) (for_binding bindery)
    (installed_at offset_press press_room) (switched_on offset_press)
    (installed_at digital_press press_room)
    (installed_at plotter design_studio) (switched_on plotter)
    (installed_at extractor_fan bindery)
    (sits_at flyers press_room) (rush flyers)
    (sits_at posters drying_rack) (glossy posters)
    (sits_at menus guillotine) (trimmed menus)
    (sits_at wedding_invites design_studio)
    (sits_at thesis counter) (sits_at business_cards dispatch)
    (sits_at ream1 paper_store) (colour_of ream1 white)
    (sits_at ream2 paper_store) (colour_of ream2 cream)
    (sits_at ream3 bindery) (colour_of ream3 pink)
    (sits_at cart1 paper_store) (colour_of cart1 cyan)
    (sits_at cart2 counter) (colour_of cart2 magenta)
    (sits_at tape_gun finishing_table) (sits_at swatch_book design_studio)
    (sits_at banner_stand loft))
  (:goal (and)))
