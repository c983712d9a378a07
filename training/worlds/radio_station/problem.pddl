(define (problem BreakfastShow) (:domain RadioStation)
  (:objects Marconi - Bot Studio1 Studio2 Studio3 Newsroom GreenRoom Archive ControlRoom Lobby Kitchen - Room
    Priya Dex Producer Engineer - Staff Mic1 Mic2 Mic3 - Mic JazzRecord SoulRecord PunkRecord - Record
    HeadphonesA HeadphonesB Script Cable Laptop Coffee - Gear
    Transmitter MixingDesk OnAirSign Turntable1 Turntable2 Printer Kettle - Unit red black - Colour)
  (:init (botIn Marconi Lobby) (gripping Marconi Cable)
    (staffIn Priya Studio1) (staffIn Dex Studio2) (staffIn Producer Newsroom) (staffIn Engineer ControlRoom)
    (gearIn Mic1 Studio1) (gearIn Mic2 Studio2) (gearIn Mic3 Newsroom) (isLive Mic1) (isMuted Mic2) (isMuted Mic3) (isWireless Mic3) (isFaulty Mic2)
    (gearIn JazzRecord Archive) (gearIn SoulRecord Archive) (gearIn PunkRecord Studio3)
    (gearIn HeadphonesA GreenRoom) (gearIn HeadphonesB Studio3) (hasColour HeadphonesA red) (hasColour HeadphonesB black) (isFaulty HeadphonesB)
    (gearIn Script Newsroom) (gearIn Laptop GreenRoom) (gearIn Coffee Kitchen)
    (unitIn Transmitter ControlRoom) (unitIn MixingDesk ControlRoom) (unitIn OnAirSign Studio1) (unitIn Turntable1 Studio1) (unitIn Turntable2 Studio2) (unitIn Printer Newsroom) (unitIn Kettle Kitchen)
    (isOn Transmitter) (isOff MixingDesk) (isOff OnAirSign) (isOn Turntable1) (isOff Turntable2) (isOn Printer) (isOff Kettle))
  (:goal (and)))
