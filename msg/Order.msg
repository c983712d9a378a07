# From intake to the planner. One topic carries both kinds, so that they arrive in order.

string epoch  # The planner's, as last heard; an order from before a stop is refused
bool cancel   # True: end what is running. False: carry out `goal`
Goal goal
