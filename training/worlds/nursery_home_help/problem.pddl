(define (problem bedtime) (:domain nursery)
 (:objects cot changingTable rockingChair playMat bookShelf dresser highChair nurseryDoor - spot
  clara joel babyMia alfie - human nightLight babyMonitor humidifier - gadget
  teddyBig teddySmall - teddy blockRed blockGreen blockYellow - block rattle - toy bottleA bottleB - bottle toyBox nappyBag - holder
  dummy nappy wipes blanket storyBook bib - item)
 (:init (robotAt nurseryDoor) (personAt clara changingTable) (personAt joel rockingChair) (personAt babyMia rockingChair) (isHolding joel babyMia) (personAt alfie playMat)
  (big teddyBig) (small teddySmall) (red blockRed) (green blockGreen) (yellow blockYellow)
  (restsOn teddyBig cot) (hiddenUnder teddySmall dresser) (restsOn blockRed playMat) (restsOn blockGreen playMat) (onTopOf blockRed blockGreen) (hiddenUnder blockYellow cot)
  (restsOn rattle highChair) (restsOn bottleA dresser) (restsOn bottleB changingTable) (isFull bottleA) (besideOf bottleB wipes) (besideOf wipes bottleB) (besideOf bottleA dummy) (besideOf dummy bottleA)
  (restsOn toyBox playMat) (restsOn nappyBag nurseryDoor) (restsOn dummy dresser) (restsOn nappy dresser) (restsOn wipes changingTable) (restsOn blanket cot) (restsOn storyBook bookShelf) (restsOn bib highChair)
  (switchedOn humidifier) (= (brightness nightLight) 3))
 (:goal (and)))
