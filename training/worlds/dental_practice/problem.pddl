(define (problem tuesday-clinic) (:domain dental-practice)
  (:objects molly reception waiting-room surgery-1 surgery-2 xray-room decon-room stock-room
    dr-haddad dr-finch yusra bev mr-tolley ms-nakai
    exam-tray-1 exam-tray-2 extraction-tray gloves-s gloves-l curing-light impression lead-apron
    front-door xray-door decon-door compressor ultrasonic-bath waiting-tv air-purifier chair-1 chair-2)
  (:init (robot molly) (robot-in molly reception)
    (room reception) (room waiting-room) (room surgery-1) (room surgery-2) (room xray-room) (room decon-room) (room stock-room) (surgery surgery-1) (surgery surgery-2)
    (staff dr-haddad) (staff dr-finch) (staff yusra) (staff bev) (dentist dr-haddad) (dentist dr-finch) (hygienist yusra) (receptionist bev) (patient mr-tolley) (patient ms-nakai)
    (located dr-haddad surgery-1) (located dr-finch surgery-2) (located yusra decon-room) (located bev reception) (located mr-tolley waiting-room) (located ms-nakai xray-room)
    (portable exam-tray-1) (portable exam-tray-2) (portable extraction-tray) (portable gloves-s) (portable gloves-l) (portable curing-light) (portable impression) (portable lead-apron)
    (tray exam-tray-1) (tray exam-tray-2) (tray extraction-tray) (sterile exam-tray-1) (used exam-tray-2) (used extraction-tray)
    (glove-box gloves-s) (glove-box gloves-l) (small gloves-s) (large gloves-l)
    (located exam-tray-1 decon-room) (located exam-tray-2 surgery-2) (located extraction-tray surgery-1) (located gloves-s stock-room) (located gloves-l stock-room) (located curing-light surgery-2) (located impression surgery-1) (located lead-apron xray-room)
    (door front-door) (door xray-door) (door decon-door) (door-of front-door reception) (door-of xray-door xray-room) (door-of decon-door decon-room) (is-shut front-door) (is-open xray-door) (is-shut decon-door)
    (machine compressor) (machine ultrasonic-bath) (machine waiting-tv) (machine air-purifier) (running compressor) (running waiting-tv) (stopped ultrasonic-bath) (stopped air-purifier)
    (located compressor stock-room) (located ultrasonic-bath decon-room) (located waiting-tv waiting-room) (located air-purifier surgery-1)
    (dental-chair chair-1) (dental-chair chair-2) (located chair-1 surgery-1) (located chair-2 surgery-2) (upright chair-1) (reclined chair-2) (wiped chair-1))
  (:goal (and)))
