(define (problem Weekday) (:domain CoworkingSpace)
  (:objects Pip Dot - Bot GroundFloor Mezzanine - Floor
    Desk11 Desk12 Desk13 Desk21 Desk22 - HotDesk FrontDesk MailRoom Kitchenette Lounge - Area
    BoardRoom Fishbowl - MeetingRoom BoothA BoothB - PhoneBooth
    Ines Kwame Torvald MeiLin - Member Parcel1 Parcel2 Parcel3 - Parcel UsbcCharger - Charger HdmiAdapter - Adapter
    BoardScreen FishbowlScreen - Screen LaserPrinter - Printer BoardAC LoungeAC - AirCon)
  (:init (BotAt Pip FrontDesk) (BotAt Dot Lounge)
    (OnFloor Desk11 GroundFloor) (OnFloor Desk12 GroundFloor) (OnFloor Desk13 GroundFloor) (OnFloor Desk21 Mezzanine) (OnFloor Desk22 Mezzanine)
    (OnFloor FrontDesk GroundFloor) (OnFloor MailRoom GroundFloor) (OnFloor Kitchenette GroundFloor) (OnFloor Lounge GroundFloor) (OnFloor BoardRoom Mezzanine) (OnFloor Fishbowl GroundFloor) (OnFloor BoothA GroundFloor) (OnFloor BoothB Mezzanine)
    (SitsAt Ines Desk11) (SitsAt Kwame Desk21) (SitsAt Torvald Lounge) (SitsAt MeiLin Fishbowl)
    (ThingAt Parcel1 MailRoom) (ThingAt Parcel2 MailRoom) (ThingAt Parcel3 FrontDesk) (ThingAt UsbcCharger FrontDesk) (ThingAt HdmiAdapter BoardRoom)
    (AddressedTo Parcel1 Kwame) (AddressedTo Parcel2 Ines) (AddressedTo Parcel3 MeiLin) (Fragile Parcel2)
    (InstalledIn BoardScreen BoardRoom) (InstalledIn FishbowlScreen Fishbowl) (InstalledIn LaserPrinter MailRoom) (InstalledIn BoardAC BoardRoom) (InstalledIn LoungeAC Lounge)
    (PoweredOn FishbowlScreen) (PoweredOn LoungeAC) (Locked BoardRoom) (Locked BoothB) (Reserved Desk11) (Reserved Desk21) (Reserved Fishbowl) (Tidy Desk12) (Tidy BoardRoom)
    (= (SetPoint BoardAC) 22) (= (SetPoint LoungeAC) 19) (= (Weight Parcel1) 8) (= (Weight Parcel2) 3) (= (Weight Parcel3) 1))
  (:goal (and)))
