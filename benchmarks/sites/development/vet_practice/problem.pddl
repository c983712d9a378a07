(define (problem mill-lane-vets)
  (:domain vet-porter)
  (:objects
    porter1 - porter
    consult-1 consult-2 - consult-rm
    waiting-rm prep theatre xray recovery kennels cattery pharmacy stable-block - rm
    marmalade tigger luna - cat
    biscuit rufus - dog
    clover - rabbit
    clippers muzzle suture-kit vaccine-box drip-stand microchip-scanner hoof-rasp - supply
    heat-lamp surgical-lamp - lamp)
  (:init
    (porter-at porter1 waiting-rm) (unladen porter1)
    (doorway waiting-rm consult-1) (doorway consult-1 waiting-rm)
    (doorway consult-1 prep) (doorway prep consult-1)
    (doorway prep consult-2) (doorway consult-2 prep)
    (doorway consult-2 waiting-rm) (doorway waiting-rm consult-2)
    (doorway waiting-rm pharmacy) (doorway pharmacy waiting-rm)
    (doorway prep theatre) (doorway theatre prep)
    (doorway theatre recovery) (doorway recovery theatre)
    (doorway recovery cattery) (doorway cattery recovery)
    (doorway cattery prep) (doorway prep cattery)
    (doorway prep kennels) (doorway kennels prep)
    (doorway kennels recovery) (doorway recovery kennels)
    (doorway prep xray) (doorway xray prep)
    (scales-in prep)
    (lamp-in heat-lamp recovery) (lamp-in surgical-lamp theatre) (lit surgical-lamp)
    (blinds-down consult-2) (blinds-down xray)
    (disinfected pharmacy)
    (at marmalade cattery) (ginger marmalade)
    (at tigger waiting-rm) (tabby tigger)
    (at luna recovery) (black luna)
    (at biscuit kennels) (terrier biscuit) (fed biscuit)
    (at rufus consult-1) (spaniel rufus) (elderly rufus)
    (at clover consult-2)
    (at clippers prep) (at muzzle kennels) (at suture-kit pharmacy) (at vaccine-box pharmacy)
    (at drip-stand theatre) (at microchip-scanner waiting-rm) (at hoof-rasp stable-block))
  (:goal (and)))
