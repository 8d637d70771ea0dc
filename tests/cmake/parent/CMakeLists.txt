# A project that builds nim from the source in NIM_SOURCE, by FetchContent if FETCH is on.
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES C)

if(FETCH)
  include(FetchContent)
  FetchContent_Declare(nim SOURCE_DIR "${NIM_SOURCE}")
  FetchContent_MakeAvailable(nim)
else()
  add_subdirectory("${NIM_SOURCE}" library)
endif()

# The parent may use the name nim itself.
if(NOT ONLY_STATIC)
  add_executable(nim ../../../examples/c/game.c)
  target_link_libraries(nim PRIVATE nim::nim)
endif()
add_executable(with_nim_static ../../../examples/c/game.c)
target_link_libraries(with_nim_static PRIVATE nim::nim_static)
install(TARGETS with_nim_static)

if(NIM_INSTALL)
  add_library(engine INTERFACE)
  target_link_libraries(engine INTERFACE nim::nim_static)
  install(TARGETS engine EXPORT parent)
  install(EXPORT parent DESTINATION share)
  export(EXPORT parent FILE parent-targets.cmake)
  include(CPack)
endif()
