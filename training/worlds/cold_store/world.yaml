robot: agv-7
