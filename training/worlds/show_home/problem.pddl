(define (problem plot-7) (:domain show-home)
 (:objects stager - robot downstairs upstairs - storey hall lounge kitchen master-bed - room
  console sofa mantelpiece island king-bed ottoman - surface teal mustard cream - hue
  mr-lund ms-ferreira tasha - visitor chandelier pendant-light - light window-1 window-2 - window
  cushion-1 cushion-2 cushion-3 - cushion vase-1 vase-2 - vase candle-1 candle-2 - candle wicker-basket glass-bowl - holder
  tulips lemon brochure door-key statuette umbrella - prop)
 (:init (At stager hall) (Level hall downstairs) (Level lounge downstairs) (Level kitchen downstairs) (Level master-bed upstairs)
  (Has hall console) (Has lounge sofa) (Has lounge mantelpiece) (Has kitchen island) (Has master-bed king-bed) (Has master-bed ottoman)
  (Has lounge chandelier) (Has kitchen pendant-light) (Has kitchen window-1) (Has master-bed window-2) (Ajar window-2) (Glowing pendant-light)
  (Waits mr-lund mantelpiece) (Waits ms-ferreira island) (Waits tasha console) (Carries ms-ferreira umbrella)
  (Sits cushion-1 sofa) (Sits cushion-2 sofa) (Sits cushion-3 king-bed) (Tint cushion-1 teal) (Tint cushion-2 mustard) (Tint cushion-3 cream) (Left-Of cushion-1 cushion-2) (Plumped cushion-2)
  (Sits vase-1 mantelpiece) (Sits vase-2 console) (Tall vase-1) (Short vase-2) (Sits candle-1 mantelpiece) (Sits candle-2 ottoman) (Burning candle-2)
  (Sits statuette mantelpiece) (Left-Of candle-1 statuette) (Behind vase-1 statuette) (Sits wicker-basket ottoman) (Sits glass-bowl island)
  (Sits tulips island) (Sits lemon island) (Behind lemon glass-bowl) (Sits brochure console) (Sits door-key console) (Behind door-key vase-2))
 (:goal (and)))
