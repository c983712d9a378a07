cmake_minimum_required(VERSION 3.16)
project(navigation_msgs)
find_package(ament_cmake REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)
rosidl_generate_interfaces(${PROJECT_NAME} action/Humble.action action/Jazzy.action
  DEPENDENCIES geometry_msgs)
ament_package()
