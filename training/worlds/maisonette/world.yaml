speaker: carla
