(define (problem borough-museum)
  (:domain museum-technician)
  (:objects
    foyer great-court gift-shop education-room conservation-lab photo-studio vault loading-bay clock-tower - space
    gallery-1 gallery-2 gallery-3 - gallery
    painting-14 painting-27 painting-31 - painting
    vase-a vase-b - vase
    mask-1 mask-2 - mask
    bronze-hare ammonite roman-helmet tapestry sundial - exhibit
    hygrometer stepladder donation-box audio-guides - movable
    display-easel - easel
    coin-case jewellery-case - showcase)
  (:init
    (stationed-in foyer) (cradle-clear)
    ; no lift serves the clock tower
    (opens-onto foyer great-court) (opens-onto great-court foyer)
    (opens-onto foyer gift-shop) (opens-onto gift-shop foyer)
    (opens-onto gift-shop education-room) (opens-onto education-room gift-shop)
    (opens-onto education-room gallery-3) (opens-onto gallery-3 education-room)
    (opens-onto great-court gallery-1) (opens-onto gallery-1 great-court)
    (opens-onto great-court gallery-3) (opens-onto gallery-3 great-court)
    (opens-onto gallery-1 gallery-2) (opens-onto gallery-2 gallery-1)
    (opens-onto gallery-2 gallery-3) (opens-onto gallery-3 gallery-2)
    (opens-onto gallery-2 conservation-lab) (opens-onto conservation-lab gallery-2)
    (opens-onto conservation-lab photo-studio) (opens-onto photo-studio conservation-lab)
    (opens-onto conservation-lab vault) (opens-onto vault conservation-lab)
    (opens-onto photo-studio vault) (opens-onto vault photo-studio)
    (opens-onto vault loading-bay) (opens-onto loading-bay vault)
    (opens-onto loading-bay gift-shop) (opens-onto gift-shop loading-bay)
    (has-camera-rig photo-studio) (has-packing-bench loading-bay)
    (built-into coin-case gallery-1) (locked coin-case) (built-into jewellery-case gallery-3)
    (spotlights-on gallery-1) (spotlights-on gallery-3) (roped-off gallery-2)
    (housed-in painting-14 gallery-1) (portrait painting-14)
    (housed-in painting-27 vault) (seascape painting-27)
    (housed-in painting-31 gallery-3) (on-loan painting-31)
    (housed-in vase-a gallery-2) (porcelain vase-a)
    (housed-in vase-b conservation-lab) (terracotta vase-b) (cracked vase-b)
    (housed-in mask-1 vault) (gold mask-1) (housed-in mask-2 education-room) (wooden mask-2)
    (housed-in bronze-hare great-court) (housed-in ammonite photo-studio) (photographed ammonite)
    (housed-in roman-helmet gallery-1) (housed-in tapestry gallery-3) (housed-in sundial clock-tower)
    (housed-in hygrometer conservation-lab) (housed-in stepladder loading-bay)
    (housed-in donation-box foyer) (housed-in audio-guides gift-shop) (housed-in display-easel education-room))
  (:goal (and)))
