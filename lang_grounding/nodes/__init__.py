"""ROS 2 nodes. They convert, call the core and convert back. Only this sub-package knows ROS."""
