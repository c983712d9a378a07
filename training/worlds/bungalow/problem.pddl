(define (problem bungalow-1) (:domain bungalow)
  (:objects sitting-room kitchen bedroom bathroom hall conservatory
    settee coffee-table worktop bed bedside-table bath-shelf hall-table wicker-chair
    maureen geoff pauline
    kitchen-window bedroom-window conservatory-window
    fern orchid geranium
    reading-glasses tv-remote newspaper slippers car-keys biscuit-tin toothbrush hairbrush mug-1 mug-2
    grey-cardigan pink-cardigan pyjamas bath-towel)
  (:init (room sitting-room) (room kitchen) (room bedroom) (room bathroom) (room hall) (room conservatory)
    (furniture settee) (furniture coffee-table) (furniture worktop) (furniture bed) (furniture bedside-table) (furniture bath-shelf) (furniture hall-table) (furniture wicker-chair)
    (in settee sitting-room) (in coffee-table sitting-room) (in worktop kitchen) (in bed bedroom) (in bedside-table bedroom) (in bath-shelf bathroom) (in hall-table hall) (in wicker-chair conservatory)
    (person maureen) (person geoff) (person pauline) (in maureen sitting-room) (in geoff conservatory) (in pauline kitchen)
    (window kitchen-window) (window bedroom-window) (window conservatory-window)
    (in kitchen-window kitchen) (in bedroom-window bedroom) (in conservatory-window conservatory)
    (open kitchen-window) (open bedroom-window) (closed conservatory-window)
    (plant fern) (plant orchid) (plant geranium) (in fern bathroom) (in orchid conservatory) (in geranium conservatory) (watered orchid)
    (thing reading-glasses) (thing tv-remote) (thing newspaper) (thing slippers) (thing car-keys) (thing biscuit-tin) (thing toothbrush) (thing hairbrush) (thing mug-1) (thing mug-2)
    (thing grey-cardigan) (thing pink-cardigan) (thing pyjamas) (thing bath-towel)
    (garment grey-cardigan) (garment pink-cardigan) (garment pyjamas) (garment bath-towel)
    (on reading-glasses bedside-table) (under tv-remote settee) (on newspaper hall-table) (under slippers bed) (on car-keys worktop) (on biscuit-tin worktop)
    (on toothbrush bath-shelf) (on hairbrush bedside-table) (on mug-1 coffee-table) (on mug-2 bedside-table)
    (on grey-cardigan wicker-chair) (on pink-cardigan bed) (on pyjamas bed) (on bath-towel settee) (folded pink-cardigan)
    (owns maureen reading-glasses) (owns maureen pink-cardigan) (owns geoff grey-cardigan) (owns geoff slippers) (owns geoff pyjamas) (owns maureen hairbrush)
    (light-on kitchen) (light-on bathroom) (light-on hall) (robot-in hall))
  (:goal (and)))
