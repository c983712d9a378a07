speaker: bev
