; Cleanup World: a robot on a grid pushes blocks from room to room.
(define (domain cleanup)
  (:requirements :strips :typing :negative-preconditions :conditional-effects)
  (:types agent block room cell)
  (:predicates
    (agentInRoom ?a - agent ?r - room)
    (blockInRoom ?b - block ?r - room)
    (isRed ?x) (isGreen ?x) (isBlue ?x) (isYellow ?x) (isMagenta ?x)
    (isChair ?b - block) (isBackpack ?b - block) (isBasket ?b - block) (isStar ?b - block)
    ; The grid. A doorway's cell is in no room.
    (agentAt ?a - agent ?c - cell)
    (blockAt ?b - block ?c - cell)
    (occupied ?c - cell)
    (cellInRoom ?c - cell ?r - room)
    (adjacent ?from ?to - cell)
    (inLine ?from ?via ?to - cell))

  (:action move
    :parameters (?a - agent ?from ?to - cell)
    :precondition (and (agentAt ?a ?from) (adjacent ?from ?to) (not (occupied ?to)))
    :effect (and
      (not (agentAt ?a ?from)) (agentAt ?a ?to)
      (forall (?r - room) (and
        (when (cellInRoom ?to ?r) (agentInRoom ?a ?r))
        (when (not (cellInRoom ?to ?r)) (not (agentInRoom ?a ?r)))))))

  (:action push
    :parameters (?a - agent ?b - block ?from ?via ?to - cell)
    :precondition (and
      (agentAt ?a ?from) (blockAt ?b ?via) (inLine ?from ?via ?to) (not (occupied ?to)))
    :effect (and
      (not (agentAt ?a ?from)) (agentAt ?a ?via)
      (not (blockAt ?b ?via)) (blockAt ?b ?to)
      (not (occupied ?via)) (occupied ?to)
      (forall (?r - room) (and
        (when (cellInRoom ?via ?r) (agentInRoom ?a ?r))
        (when (not (cellInRoom ?via ?r)) (not (agentInRoom ?a ?r)))
        (when (cellInRoom ?to ?r) (blockInRoom ?b ?r))
        (when (not (cellInRoom ?to ?r)) (not (blockInRoom ?b ?r))))))))
