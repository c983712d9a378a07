(define (problem SpringRefit) (:domain BoatYard)
  (:objects Mule - Rover
    Slipway DryDock NorthPontoon SouthPontoon PaintShed Chandlery YardOffice FuelDock - Zone
    Dinghy1 Dinghy2 - Dinghy SeaBreeze Kittiwake - Yacht MaryRose - Trawler
    Rope1 Rope2 Rope3 - Rope Fender1 Fender2 - Fender
    Anchor LifeJacket Oars OutboardMotor ToolBox - Gear
    BilgePump AirCompressor Generator FloodLight Winch - Machine)
  (:init (RoverAt Mule Slipway)
    (IsAt Dinghy1 Slipway) (IsAt Dinghy2 SouthPontoon) (Wooden Dinghy1) (Inflatable Dinghy2)
    (IsAt SeaBreeze NorthPontoon) (IsAt Kittiwake DryDock) (IsAt MaryRose FuelDock)
    (IsAt Rope1 Chandlery) (IsAt Rope2 Slipway) (Aboard Rope3 MaryRose) (Long Rope1) (Short Rope2) (Long Rope3)
    (IsAt Fender1 Chandlery) (IsAt Fender2 NorthPontoon) (Orange Fender2)
    (IsAt Anchor DryDock) (IsAt LifeJacket YardOffice) (Aboard Oars Dinghy1)
    (IsAt OutboardMotor Chandlery) (IsAt ToolBox PaintShed)
    (IsAt BilgePump DryDock) (IsAt AirCompressor PaintShed) (IsAt Generator FuelDock) (IsAt FloodLight Slipway) (IsAt Winch Slipway)
    (Stopped BilgePump) (Running AirCompressor) (Running Generator) (Stopped FloodLight) (Stopped Winch)
    (Fuelled SeaBreeze) (HullWashed Dinghy1))
  (:goal (and)))
