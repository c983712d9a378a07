<?xml version="1.0"?>
<package format="3">
  <name>navigation_msgs</name>
  <version>0.1.0</version>
  <description>Actions with the fields of Nav2's, for testing the bridge where Nav2 is not installed.</description>
  <maintainer email="maintainers@example.org">The lang_grounding developers</maintainer>
  <license>Apache-2.0</license>
  <buildtool_depend>ament_cmake</buildtool_depend>
  <buildtool_depend>rosidl_default_generators</buildtool_depend>
  <depend>action_msgs</depend>
  <depend>geometry_msgs</depend>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
