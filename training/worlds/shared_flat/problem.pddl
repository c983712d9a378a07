(define (problem Flat3B) (:domain SharedFlat)
  (:objects Dobbin - Bot
    Kitchen LivingRoom Bathroom PriyaRoom CallumRoom - Room
    Sofa KitchenTable Fridge Sink RecyclingBin Airer Desk - Furniture
    Priya Callum Zoe - Flatmate
    KitchenSpeaker LivingRoomSpeaker - Speaker
    PriyaPhone CallumPhone - Phone Laptop Headphones GameController - Gadget
    BlackHoodie GreenHoodie Jeans Socks - Clothing
    FryingPan StripyMug WhiteMug PintGlass - Crockery
    OatMilk Hummus Crisps BeerCan1 BeerCan2 BeerCan3 - Grocery
    Shampoo Deodorant - Toiletry)
  (:init (BotAt Dobbin LivingRoom)
    (InRoom Sofa LivingRoom) (InRoom KitchenTable Kitchen) (InRoom Fridge Kitchen) (InRoom Sink Kitchen) (InRoom RecyclingBin Kitchen) (InRoom Airer Bathroom) (InRoom Desk PriyaRoom)
    (InRoom Priya PriyaRoom) (InRoom Callum Kitchen) (InRoom Zoe LivingRoom)
    (IsAt PriyaPhone Desk) (IsAt CallumPhone Sofa) (IsAt Laptop Desk) (IsAt Headphones KitchenTable) (IsAt GameController Sofa)
    (IsAt BlackHoodie Sofa) (IsAt GreenHoodie Airer) (IsAt Jeans Airer) (IsAt Socks CallumRoom)
    (IsAt FryingPan Sink) (IsAt StripyMug Desk) (IsAt WhiteMug KitchenTable) (IsAt PintGlass LivingRoom)
    (IsAt OatMilk KitchenTable) (IsAt Hummus Fridge) (IsAt Crisps KitchenTable) (IsAt BeerCan1 Fridge) (IsAt BeerCan2 Fridge) (IsAt BeerCan3 Sofa)
    (IsAt Shampoo Bathroom) (IsAt Deodorant CallumRoom)
    (Behind BeerCan2 Hummus) (Behind StripyMug Laptop) (Behind Headphones OatMilk)
    (OwnedBy PriyaPhone Priya) (OwnedBy CallumPhone Callum) (OwnedBy Laptop Priya) (OwnedBy Headphones Zoe) (OwnedBy BlackHoodie Callum) (OwnedBy GreenHoodie Zoe) (OwnedBy Jeans Zoe) (OwnedBy Socks Callum) (OwnedBy StripyMug Priya) (OwnedBy WhiteMug Zoe)
    (Dirty BlackHoodie) (Dirty Socks) (Dirty FryingPan) (Dirty StripyMug) (Dirty PintGlass) (Wet GreenHoodie) (Wet Jeans)
    (Playing KitchenSpeaker) (Tidy PriyaRoom)
    (= (BatteryPct PriyaPhone) 64) (= (BatteryPct CallumPhone) 8) (= (BatteryPct Laptop) 35) (= (BatteryPct Headphones) 15) (= (BatteryPct GameController) 90)
    (= (Volume KitchenSpeaker) 7) (= (Volume LivingRoomSpeaker) 3))
  (:goal (and)))
