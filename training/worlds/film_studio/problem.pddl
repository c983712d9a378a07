(define (problem day-twelve) (:domain studio-runner)
  (:objects stage-a stage-b green-room wardrobe prop-store edit-suite - place
    prop-table camera-cart sofa costume-shelf storage-rack editing-desk - furniture
    director gaffer lead-actress producer - crew
    hat-1 hat-2 hat-3 - hat sword-1 sword-2 - sword crown lantern - prop
    cam-a cam-b - camera coffee tea - drink script megaphone boom-mic - thing
    key-light fill-light spot-light - light fog-machine wind-machine - effect-machine
    black brown silver gold - shade)
  (:init (runner-in stage-a)
    (stands-in prop-table stage-a) (stands-in camera-cart stage-b) (stands-in sofa green-room)
    (stands-in costume-shelf wardrobe) (stands-in storage-rack prop-store) (stands-in editing-desk edit-suite)
    (works-in director stage-a) (works-in gaffer stage-b) (works-in lead-actress green-room) (works-in producer edit-suite)
    (on-top-of hat-1 costume-shelf) (on-top-of hat-2 sofa) (on-top-of hat-3 costume-shelf)
    (has-colour hat-1 black) (has-colour hat-2 black) (has-colour hat-3 brown)
    (on-top-of sword-1 storage-rack) (on-top-of sword-2 prop-table) (has-colour sword-1 silver) (has-colour sword-2 gold)
    (on-top-of crown storage-rack) (on-top-of lantern prop-table) (on-top-of cam-a camera-cart) (on-top-of cam-b editing-desk)
    (on-top-of coffee editing-desk) (on-top-of tea prop-table) (on-top-of script sofa) (in-gripper megaphone) (on-top-of boom-mic camera-cart)
    (rigged-in key-light stage-a) (rigged-in fill-light stage-a) (rigged-in spot-light stage-b)
    (rigged-in fog-machine stage-b) (rigged-in wind-machine stage-a)
    (switched-on key-light) (switched-off fill-light) (switched-on spot-light) (switched-on fog-machine) (switched-off wind-machine)
    (charged cam-a))
  (:goal (and)))
