(define (problem brewDay)
  (:domain cellarOps)
  (:objects
    barney - rover
    brewhouse maltStore millRoom cellar coldRoom packagingHall washBay yard loadingDock taproom qcLab hopLoft - zone
    keg14 keg15 keg40 - keg
    cask6 cask9 - cask
    paleMalt crystalMalt rolledOats - sack
    yeastBucket transferHose co2Cylinder causticDrum hydrometer sparePallet - cargo
    fv1 fv2 fv3 - fermenter
    bbt1 bbt2 - briteTank
    wortPump cipPump sumpPump - pump)
  (:init
    (parkedIn barney brewhouse) (forksClear barney)
    (opensOnto brewhouse millRoom) (opensOnto millRoom brewhouse)
    (opensOnto millRoom maltStore) (opensOnto maltStore millRoom)
    (opensOnto maltStore yard) (opensOnto yard maltStore)
    (opensOnto brewhouse cellar) (opensOnto cellar brewhouse)
    (opensOnto cellar coldRoom) (opensOnto coldRoom cellar)
    (opensOnto coldRoom taproom) (opensOnto taproom coldRoom)
    (opensOnto taproom yard) (opensOnto yard taproom)
    (opensOnto cellar packagingHall) (opensOnto packagingHall cellar)
    (opensOnto packagingHall loadingDock) (opensOnto loadingDock packagingHall)
    (opensOnto loadingDock yard) (opensOnto yard loadingDock)
    (opensOnto packagingHall washBay) (opensOnto washBay packagingHall)
    (opensOnto washBay brewhouse) (opensOnto brewhouse washBay)
    (opensOnto brewhouse qcLab) (opensOnto qcLab brewhouse)
    ; hopLoft is ladder access only
    (hasMill millRoom) (hasWasher washBay) (hasScale loadingDock)
    (tankIn fv1 cellar) (holdsLager fv1) (chillerOn fv1)
    (tankIn fv2 cellar) (holdsIpa fv2)
    (tankIn fv3 brewhouse) (holdsStout fv3) (chillerOn fv3)
    (tankIn bbt1 packagingHall) (chillerOn bbt1) (tankIn bbt2 coldRoom)
    (pumpIn wortPump brewhouse) (isRunning wortPump)
    (pumpIn cipPump washBay) (pumpIn sumpPump cellar) (isRunning sumpPump)
    (storedIn keg14 yard) (isDented keg14)
    (storedIn keg15 taproom) (isRented keg15) (storedIn keg40 packagingHall)
    (storedIn cask6 cellar) (isOak cask6) (storedIn cask9 coldRoom) (isSteel cask9)
    (storedIn paleMalt maltStore) (storedIn crystalMalt loadingDock)
    (storedIn rolledOats maltStore) (isTorn rolledOats)
    (storedIn yeastBucket coldRoom) (storedIn transferHose washBay)
    (storedIn co2Cylinder loadingDock) (storedIn causticDrum yard)
    (storedIn hydrometer qcLab) (storedIn sparePallet hopLoft))
  (:goal (and)))
