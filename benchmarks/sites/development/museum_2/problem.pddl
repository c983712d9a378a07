(define (problem city-museum)
  (:domain museum-technician)
  (:objects
    gallery-1 gallery-2 gallery-3 gallery-4 - gallery
    foyer gift-shop cafe sculpture-court conservation-lab photo-studio vault loading-bay clock-tower - space
    vase-a vase-b - vase
    portrait seascape still-life - painting
    mask-a mask-b - mask
    meteorite sundial - artefact
    easel dehumidifier donation-box audio-guides - equipment
    coin-case fossil-case jewellery-case - showcase)
  (:init
    (is-in-space foyer) (cradle-vacant)
    (adjoins foyer gallery-1) (adjoins gallery-1 foyer)
    (adjoins gallery-1 gallery-2) (adjoins gallery-2 gallery-1)
    (adjoins gallery-2 sculpture-court) (adjoins sculpture-court gallery-2)
    (adjoins sculpture-court gallery-3) (adjoins gallery-3 sculpture-court)
    (adjoins gallery-3 gallery-4) (adjoins gallery-4 gallery-3)
    (adjoins gallery-4 conservation-lab) (adjoins conservation-lab gallery-4)
    (adjoins conservation-lab loading-bay) (adjoins loading-bay conservation-lab)
    (adjoins loading-bay gift-shop) (adjoins gift-shop loading-bay)
    (adjoins gift-shop foyer) (adjoins foyer gift-shop)
    (adjoins foyer cafe) (adjoins cafe foyer)
    (adjoins cafe sculpture-court) (adjoins sculpture-court cafe)
    (adjoins photo-studio conservation-lab) (adjoins conservation-lab photo-studio)
    (adjoins conservation-lab vault) (adjoins vault conservation-lab)
    (has-camera-rig photo-studio)
    (alarm-armed gallery-2) (alarm-armed gallery-4)
    (stands-in coin-case gallery-1) (case-locked coin-case)
    (stands-in fossil-case gallery-3)
    (stands-in jewellery-case gallery-4) (case-locked jewellery-case)
    (kept-in vase-a gallery-1) (greek vase-a) (cracked vase-a)
    (kept-in vase-b vault) (chinese vase-b)
    (kept-in portrait gallery-2) (dusted portrait)
    (kept-in seascape loading-bay) (on-loan seascape)
    (kept-in still-life conservation-lab)
    (kept-in mask-a gallery-3) (wooden mask-a)
    (kept-in mask-b gallery-4) (golden mask-b)
    (kept-in meteorite sculpture-court) (kept-in sundial clock-tower)
    (kept-in easel photo-studio) (kept-in dehumidifier vault)
    (kept-in donation-box foyer) (kept-in audio-guides gift-shop))
  (:goal (and)))
