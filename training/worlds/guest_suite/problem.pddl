(define (problem SuiteA) (:domain GuestSuite)
 (:objects Butler - Agent Helen Omar Ingrid - Guest Bed Armchair Desk Vanity Bathtub LuggageRack - Receptacle
  NightstandLeft NightstandRight - Nightstand Wardrobe Safe - OpenableReceptacle
  BathTowel1 BathTowel2 HandTowel - Towel Pillow1 Pillow2 - Pillow Glass1 Glass2 - Glass Suitcase Tray WashBag - Carrier
  Passport Watch SoapBar Toothbrush Slippers - Pickupable BedsideLamp DeskLamp - Lamp WindowCurtains - Curtains White Grey Blue - Colour)
 (:init (AgentAtLocation Butler LuggageRack) (GuestAtLocation Helen Bed) (GuestAtLocation Omar Desk) (GuestAtLocation Ingrid Vanity)
  (LeftOf NightstandLeft Bed) (RightOf NightstandRight Bed) (StandsOn BedsideLamp NightstandLeft) (StandsOn DeskLamp Desk) (IsToggled DeskLamp) (IsOpened Wardrobe)
  (InReceptacle BathTowel1 Bathtub) (InReceptacle BathTowel2 Wardrobe) (InReceptacle HandTowel Vanity) (IsFolded BathTowel2)
  (HasColour BathTowel1 White) (HasColour BathTowel2 Grey) (HasColour HandTowel Blue) (HasColour Pillow1 White) (HasColour Pillow2 Blue)
  (InReceptacle Pillow1 Bed) (InReceptacle Pillow2 Armchair) (InReceptacle Glass1 NightstandRight) (InReceptacle Glass2 Vanity)
  (LeftOf Glass2 SoapBar) (RightOf SoapBar Glass2) (RightOf Glass1 Watch) (LeftOf Watch Glass1)
  (InReceptacle Suitcase LuggageRack) (InReceptacle Tray Desk) (InReceptacle WashBag Vanity) (InReceptacle Passport Desk) (InReceptacle Watch NightstandRight)
  (InReceptacle SoapBar Vanity) (InReceptacle Toothbrush Vanity) (Beneath Slippers Bed))
 (:goal (and)))
