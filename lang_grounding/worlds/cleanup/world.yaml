robot: agent0
tasks:
  # People ask for rooms, not for cells.
  hide: [agentAt, blockAt, occupied, cellInRoom, adjacent, inLine, not agentInRoom, not blockInRoom]
  add:
    pushAndGo:
      parameters: (?b - block ?to - room ?a - agent ?end - room)
      goal: (and (blockInRoom ?b ?to) (agentInRoom ?a ?end))
