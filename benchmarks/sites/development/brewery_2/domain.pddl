; cellar bot. FV = fermenting vessel, BBT = bright beer tank, CIP = clean in place
(define (domain cellar_ops)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    bot zone stock tank pump - object
    keg sack - stock)
  (:predicates
    (bot_zone ?b - bot ?z - zone)
    (route ?z1 ?z2 - zone)
    (stock_zone ?s - stock ?z - zone)
    (on_forks ?b - bot ?s - stock)
    (forks_empty ?b - bot)
    (tank_zone ?t - tank ?z - zone)
    (pump_zone ?p - pump ?z - zone)
    (vlv_open ?t - tank)
    (sampled ?t - tank)
    (pump_active ?p - pump)
    (washer_in ?z - zone)
    (rinsed ?k - keg)
    (hosed_down ?z - zone)
    (stout ?k - keg) (lager ?k - keg) (ipa ?k - keg) (dented ?k - keg)
    (pale_malt ?s - sack) (wheat ?s - sack))

  (:action transit
    :parameters (?b - bot ?z1 ?z2 - zone)
    :precondition (and (bot_zone ?b ?z1) (route ?z1 ?z2))
    :effect (and (bot_zone ?b ?z2) (not (bot_zone ?b ?z1))))
  (:action fork_up
    :parameters (?b - bot ?s - stock ?z - zone)
    :precondition (and (bot_zone ?b ?z) (stock_zone ?s ?z) (forks_empty ?b))
    :effect (and (on_forks ?b ?s) (not (stock_zone ?s ?z)) (not (forks_empty ?b))))
  (:action fork_down
    :parameters (?b - bot ?s - stock ?z - zone)
    :precondition (and (bot_zone ?b ?z) (on_forks ?b ?s))
    :effect (and (stock_zone ?s ?z) (forks_empty ?b) (not (on_forks ?b ?s))))
  (:action rinse_keg
    :parameters (?b - bot ?k - keg ?z - zone)
    :precondition (and (bot_zone ?b ?z) (washer_in ?z) (on_forks ?b ?k) (not (rinsed ?k)))
    :effect (rinsed ?k))
  (:action draw_sample
    :parameters (?b - bot ?t - tank ?z - zone)
    :precondition (and (bot_zone ?b ?z) (tank_zone ?t ?z) (not (sampled ?t)))
    :effect (sampled ?t))
  (:action open_valve
    :parameters (?b - bot ?t - tank ?z - zone)
    :precondition (and (bot_zone ?b ?z) (tank_zone ?t ?z) (not (vlv_open ?t)))
    :effect (vlv_open ?t))
  (:action close_valve
    :parameters (?b - bot ?t - tank ?z - zone)
    :precondition (and (bot_zone ?b ?z) (tank_zone ?t ?z) (vlv_open ?t))
    :effect (not (vlv_open ?t)))
  (:action pump_start
    :parameters (?b - bot ?p - pump ?z - zone)
    :precondition (and (bot_zone ?b ?z) (pump_zone ?p ?z) (not (pump_active ?p)))
    :effect (pump_active ?p))
  (:action pump_stop
    :parameters (?b - bot ?p - pump ?z - zone)
    :precondition (and (bot_zone ?b ?z) (pump_zone ?p ?z) (pump_active ?p))
    :effect (not (pump_active ?p)))
  (:action hose_down
    :parameters (?b - bot ?z - zone)
    :precondition (and (bot_zone ?b ?z) (forks_empty ?b) (not (hosed_down ?z)))
    :effect (hosed_down ?z)))
