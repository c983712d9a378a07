(define (problem Mooring) (:domain Houseboat)
 (:objects UpperDeck LowerDeck - Deck Wheelhouse SunTerrace Saloon Galley ForeCabin AftCabin EngineRoom - Cabin
  SaloonLamp GalleySpots ForeBunkLight AftBunkLight ChartLamp FestoonLights AnchorLight - Lamp
  BilgePump1 BilgePump2 ShowerPump - Pump SaloonRadiator AftRadiator - Heater Dehumidifier Kettle Generator - Appliance
  BowHatch SternHatch - Hatch IntakeSeacock ToiletSeacock - Seacock SaloonStereo DeckSpeaker - Player)
 (:init (OnDeck Wheelhouse UpperDeck) (OnDeck SunTerrace UpperDeck) (OnDeck Saloon LowerDeck) (OnDeck Galley LowerDeck) (OnDeck ForeCabin LowerDeck) (OnDeck AftCabin LowerDeck) (OnDeck EngineRoom LowerDeck)
  (FittedIn SaloonLamp Saloon) (FittedIn GalleySpots Galley) (FittedIn ForeBunkLight ForeCabin) (FittedIn AftBunkLight AftCabin) (FittedIn ChartLamp Wheelhouse) (FittedIn FestoonLights SunTerrace) (FittedIn AnchorLight SunTerrace)
  (FittedIn BilgePump1 ForeCabin) (FittedIn BilgePump2 EngineRoom) (FittedIn SaloonRadiator Saloon) (FittedIn AftRadiator AftCabin) (FittedIn Dehumidifier ForeCabin) (FittedIn Kettle Galley) (FittedIn Generator EngineRoom)
  (FittedIn BowHatch ForeCabin) (FittedIn SternHatch AftCabin) (FittedIn IntakeSeacock EngineRoom) (FittedIn SaloonStereo Saloon) (FittedIn DeckSpeaker SunTerrace)
  (Brass ChartLamp) (IsOn SaloonLamp) (IsOn GalleySpots) (IsOn BilgePump2) (IsOn SaloonRadiator) (IsOn Generator) (IsOpen BowHatch) (IsLocked SternHatch) (IsOpen ToiletSeacock) (IsPlaying SaloonStereo)
  (= (Volume SaloonStereo) 8) (= (Volume DeckSpeaker) 12))
 (:goal (and)))
