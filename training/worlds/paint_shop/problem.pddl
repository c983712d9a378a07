(define (problem lateShift) (:domain paintShop)
 (:objects pb1 - agv
  doorLH doorRH bmprFrt bmprRr bonnet whl1 whl2 whl3 whl4 tailgate - wkpc
  booth1 booth2 - booth ovenA ovenB - oven prepDeck mixRm qcTunnel rwkBay dispatchRk - stn
  bare red blue black white silver - clr extrFan1 extrFan2 extrFan3 - xFan)
 (:init (agvAt pb1 prepDeck)
  (wpAt doorLH booth1) (wpAt doorRH prepDeck) (wpAt bmprFrt booth2) (wpAt bmprRr rwkBay) (wpAt bonnet ovenA) (wpAt whl1 prepDeck) (wpAt whl2 prepDeck) (wpAt whl3 qcTunnel) (wpAt whl4 dispatchRk) (onHook pb1 tailgate)
  (isDoor doorLH) (isDoor doorRH) (isBmpr bmprFrt) (isBmpr bmprRr) (isWhl whl1) (isWhl whl2) (isWhl whl3) (isWhl whl4) (isAlu bonnet) (isAlu whl1) (isAlu whl2) (isAlu whl3) (isAlu whl4)
  (hasClr doorLH bare) (hasClr doorRH bare) (hasClr bmprFrt bare) (hasClr bmprRr red) (hasClr bonnet blue) (hasClr whl1 bare) (hasClr whl2 bare) (hasClr whl3 silver) (hasClr whl4 black) (hasClr tailgate bare)
  (isPrimed doorLH) (isPrimed bmprRr) (isPrimed bonnet) (isPrimed whl3) (isPrimed whl4) (isSanded doorLH) (isSanded bmprFrt) (isSanded whl1) (isMasked doorLH) (isMasked bonnet) (isCured whl3) (isCured whl4) (isCured bmprRr)
  (fanIn extrFan1 booth1) (fanIn extrFan2 booth2) (fanIn extrFan3 mixRm) (fanOn extrFan1)
  (= (ovenTempC ovenA) 140) (= (ovenTempC ovenB) 80))
 (:goal (and)))
