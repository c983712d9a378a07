(define (problem high-street) (:domain dispensing)
  (:objects counter-1 counter-2 compounding-bench stockroom consultation-room drive-through - station
    refrigerator narcotics-safe drawer-a drawer-b waste-bin - storage
    rx-501 rx-502 rx-503 - prescription btl-1 btl-2 btl-3 - bottle
    insulin inhaler cough-syrup morphine flu-vaccine eye-drops - goods
    pharmacist-noor technician-colm mr-ito mrs-greenberg - individual paracetamol ibuprofen antihistamine - drug)
  (:init (arm-position counter-1) (hand-empty)
    (storage-location refrigerator stockroom) (storage-location narcotics-safe stockroom) (storage-location drawer-a counter-1)
    (storage-location drawer-b counter-2) (storage-location waste-bin compounding-bench)
    (locked narcotics-safe) (locked drawer-b) (unlocked refrigerator) (unlocked drawer-a) (unlocked waste-bin)
    (individual-location pharmacist-noor compounding-bench) (individual-location technician-colm stockroom)
    (individual-location mr-ito counter-2) (individual-location mrs-greenberg consultation-room)
    (stored-inside rx-501 drawer-a) (lying-at rx-502 compounding-bench) (stored-inside rx-503 drawer-b)
    (prescribed-for rx-501 mr-ito) (prescribed-for rx-502 mrs-greenberg) (expired rx-503)
    (lying-at btl-1 compounding-bench) (lying-at btl-2 stockroom) (lying-at btl-3 counter-2) (amber btl-1) (amber btl-2) (transparent btl-3)
    (lying-at insulin counter-1) (stored-inside inhaler drawer-a) (lying-at cough-syrup stockroom) (stored-inside morphine narcotics-safe)
    (stored-inside flu-vaccine refrigerator) (lying-at eye-drops drive-through) (labelled btl-2) (labelled rx-501) (sealed rx-501) (sealed cough-syrup)
    (= (packs-in-stock paracetamol) 1) (= (packs-in-stock ibuprofen) 0) (= (packs-in-stock antihistamine) 2))
  (:goal (and)))
