; A robot in a wood shop. It loads parts into the slots of the jig that it carries, and works
; them at a station. Parts cannot be taken out of the jig again, so a wrong load is a dead end.
(define (domain assembly)
  (:requirements :strips :typing :negative-preconditions :numeric-fluents)
  (:types robot place slot thing - object
          part tool - thing)
  (:constants
    workbench lathe_corner - place
    slot_a slot_b slot_c slot_d - slot
    log plank batten dowel screw sandpaper shelf side_panel frame leg stool crate bookshelf - part
    saw screwdriver mallet sanding_block clamp - tool)
  (:predicates
    (robot_at ?r - robot ?p - place)
    (aisle ?a ?b - place)
    (kept_at ?t - thing ?p - place)
    (in_jig ?p - part ?s - slot)
    (free ?s - slot)
    (loaded))
  (:functions (stock ?t - thing))

  (:action move
    :parameters (?r - robot ?from ?to - place)
    :precondition (and (robot_at ?r ?from) (aisle ?from ?to) (not (loaded)))
    :effect (and (not (robot_at ?r ?from)) (robot_at ?r ?to)))

  (:action fetch
    :parameters (?r - robot ?t - thing ?p - place)
    :precondition (and (robot_at ?r ?p) (kept_at ?t ?p))
    :effect (increase (stock ?t) 1))

  (:action load
    :parameters (?r - robot ?p - part ?s - slot)
    :precondition (and (free ?s) (>= (stock ?p) 1))
    :effect (and (in_jig ?p ?s) (loaded) (not (free ?s)) (decrease (stock ?p) 1)))

  (:action saw_plank
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock saw) 1) (in_jig log slot_a)
                       (free slot_b) (free slot_c) (free slot_d))
    :effect (and (increase (stock plank) 4) (not (loaded)) (not (in_jig log slot_a))
                 (free slot_a)))

  (:action saw_batten
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock saw) 1) (in_jig plank slot_a)
                       (free slot_b) (free slot_c) (free slot_d))
    :effect (and (increase (stock batten) 4) (not (loaded)) (not (in_jig plank slot_a))
                 (free slot_a)))

  (:action turn_dowel
    :parameters (?r - robot)
    :precondition (and (robot_at ?r lathe_corner) (in_jig batten slot_a) (free slot_b)
                       (free slot_c) (free slot_d))
    :effect (and (increase (stock dowel) 6) (not (loaded)) (not (in_jig batten slot_a))
                 (free slot_a)))

  (:action make_mallet
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (in_jig batten slot_a) (in_jig dowel slot_b)
                       (in_jig dowel slot_c) (free slot_d))
    :effect (and (increase (stock mallet) 1) (not (loaded)) (not (in_jig batten slot_a))
                 (not (in_jig dowel slot_b)) (not (in_jig dowel slot_c)) (free slot_a)
                 (free slot_b) (free slot_c)))

  (:action make_sanding_block
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (in_jig batten slot_a) (in_jig sandpaper slot_b)
                       (free slot_c) (free slot_d))
    :effect (and (increase (stock sanding_block) 1) (not (loaded)) (not (in_jig batten slot_a))
                 (not (in_jig sandpaper slot_b)) (free slot_a) (free slot_b)))

  (:action make_clamp
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock screwdriver) 1) (in_jig batten slot_a)
                       (in_jig batten slot_b) (in_jig screw slot_c) (in_jig screw slot_d))
    :effect (and (increase (stock clamp) 1) (not (loaded)) (not (in_jig batten slot_a))
                 (not (in_jig batten slot_b)) (not (in_jig screw slot_c))
                 (not (in_jig screw slot_d)) (free slot_a) (free slot_b) (free slot_c)
                 (free slot_d)))

  (:action make_shelf
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock sanding_block) 1) (in_jig plank slot_a)
                       (in_jig plank slot_b) (free slot_c) (free slot_d))
    :effect (and (increase (stock shelf) 1) (not (loaded)) (not (in_jig plank slot_a))
                 (not (in_jig plank slot_b)) (free slot_a) (free slot_b)))

  (:action make_side_panel
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock mallet) 1) (in_jig plank slot_a)
                       (in_jig plank slot_b) (in_jig dowel slot_c) (in_jig dowel slot_d))
    :effect (and (increase (stock side_panel) 1) (not (loaded)) (not (in_jig plank slot_a))
                 (not (in_jig plank slot_b)) (not (in_jig dowel slot_c))
                 (not (in_jig dowel slot_d)) (free slot_a) (free slot_b) (free slot_c)
                 (free slot_d)))

  (:action make_frame
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock clamp) 1) (in_jig side_panel slot_a)
                       (in_jig side_panel slot_b) (in_jig batten slot_c) (in_jig batten slot_d))
    :effect (and (increase (stock frame) 1) (not (loaded)) (not (in_jig side_panel slot_a))
                 (not (in_jig side_panel slot_b)) (not (in_jig batten slot_c))
                 (not (in_jig batten slot_d)) (free slot_a) (free slot_b) (free slot_c)
                 (free slot_d)))

  (:action make_leg
    :parameters (?r - robot)
    :precondition (and (robot_at ?r lathe_corner) (in_jig batten slot_a) (in_jig batten slot_b)
                       (free slot_c) (free slot_d))
    :effect (and (increase (stock leg) 2) (not (loaded)) (not (in_jig batten slot_a))
                 (not (in_jig batten slot_b)) (free slot_a) (free slot_b)))

  (:action make_stool
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock mallet) 1) (in_jig leg slot_a)
                       (in_jig leg slot_b) (in_jig leg slot_c) (in_jig shelf slot_d))
    :effect (and (increase (stock stool) 1) (not (loaded)) (not (in_jig leg slot_a))
                 (not (in_jig leg slot_b)) (not (in_jig leg slot_c)) (not (in_jig shelf slot_d))
                 (free slot_a) (free slot_b) (free slot_c) (free slot_d)))

  (:action make_crate
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock screwdriver) 1) (in_jig plank slot_a)
                       (in_jig plank slot_b) (in_jig plank slot_c) (in_jig screw slot_d))
    :effect (and (increase (stock crate) 1) (not (loaded)) (not (in_jig plank slot_a))
                 (not (in_jig plank slot_b)) (not (in_jig plank slot_c))
                 (not (in_jig screw slot_d)) (free slot_a) (free slot_b) (free slot_c)
                 (free slot_d)))

  (:action make_bookshelf
    :parameters (?r - robot)
    :precondition (and (robot_at ?r workbench) (>= (stock screwdriver) 1) (in_jig frame slot_a)
                       (in_jig shelf slot_b) (in_jig shelf slot_c) (in_jig screw slot_d))
    :effect (and (increase (stock bookshelf) 1) (not (loaded)) (not (in_jig frame slot_a))
                 (not (in_jig shelf slot_b)) (not (in_jig shelf slot_c))
                 (not (in_jig screw slot_d)) (free slot_a) (free slot_b) (free slot_c)
                 (free slot_d))))
