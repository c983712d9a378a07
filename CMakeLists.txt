cmake_minimum_required(VERSION 3.16)
project(lang_grounding)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)

file(GLOB interfaces RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES action_msgs)

# CMake will not export an include folder that is inside the sources, as .venv's NumPy is.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
if(TARGET ${bindings})
  get_target_property(includes ${bindings} INTERFACE_INCLUDE_DIRECTORIES)
  if(includes)
    list(FILTER includes EXCLUDE REGEX "/\\.venv/")
    set_target_properties(${bindings} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${includes}")
  endif()
endif()

# ament_python_install_package clashes with generated interfaces of the same name before Lyrical.
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION "${PYTHON_INSTALL_DIR}/${PROJECT_NAME}"
  PATTERN "__pycache__" EXCLUDE PATTERN "*.pyc" EXCLUDE REGEX "lang_grounding/__init__\\.py$" EXCLUDE)
# The generator installs an empty __init__.py. Ours is written over it, and never as a link, which
# the next build would follow to empty the source file.
set(init "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${PYTHON_INSTALL_DIR}/${PROJECT_NAME}/__init__.py")
install(CODE "
  file(READ \"${CMAKE_CURRENT_SOURCE_DIR}/${PROJECT_NAME}/__init__.py\" text)
  file(REMOVE \"${init}\")
  file(WRITE \"${init}\" \"\${text}\")")

foreach(node intake spans inference goal planner simulator nav2_bridge)
  install(PROGRAMS scripts/node DESTINATION lib/${PROJECT_NAME} RENAME ${node}_node)
endforeach()
install(PROGRAMS scripts/lang-grounding DESTINATION bin)
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN "__pycache__" EXCLUDE)

if(BUILD_TESTING)
  find_package(ament_cmake_pytest REQUIRED)
  ament_add_pytest_test(tests test TIMEOUT 900 WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
