(define (problem site) (:domain bottle-bank)
(:objects yard cabin weighbridge slip-road - place bay-1 bay-2 bay-3 - bay
 green-bank brown-bank clear-bank can-bank - bank table sorting-table - furniture
 crate wine-crate brush wire-brush gloves clipboard jar magnet flask - item gate side-gate - portal dot imran - person)
(:init (robot-at yard) (at green-bank bay-1) (at brown-bank bay-2) (at clear-bank bay-3) (at can-bank yard)
 (at table cabin) (at sorting-table yard) (at crate bay-1) (at wine-crate bay-3) (at brush sorting-table) (at wire-brush sorting-table) (at jar sorting-table) (at magnet sorting-table)
 (at gloves table) (at clipboard table) (at flask table) (under gloves clipboard) (behind flask clipboard) (behind magnet jar) (beside wire-brush jar)
 (at gate slip-road) (at side-gate yard) (gate-open gate) (at dot cabin) (at imran weighbridge) (lid-shut green-bank) (lid-shut can-bank) (floodlight-on yard) (floodlight-on bay-2))
(:goal (and)))
