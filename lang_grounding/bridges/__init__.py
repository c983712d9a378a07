"""Nodes that connect the pipeline to other ROS 2 software."""
