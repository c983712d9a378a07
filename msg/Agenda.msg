# Everything that the robot has taken on. It is published again at each change.

AgendaItem[] items  # In the order in which they will be carried out
