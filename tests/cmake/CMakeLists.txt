# The CMake package: which versions it answers to, and both of its targets from C.
cmake_minimum_required(VERSION 3.19)
project(package LANGUAGES C)

foreach(wanted 0.9 1.999 2 2...3)
  find_package(nim ${wanted} CONFIG QUIET)
  if(nim_FOUND)
    message(FATAL_ERROR "nim ${nim_VERSION} answered a request for ${wanted}")
  endif()
endforeach()
foreach(wanted "" 1 1.0 1.0.0 1...<2)
  find_package(nim ${wanted} CONFIG REQUIRED)
endforeach()

foreach(target nim nim_static)
  add_executable(with_${target} ../../examples/c/game.c)
  target_link_libraries(with_${target} PRIVATE nim::${target})
endforeach()
