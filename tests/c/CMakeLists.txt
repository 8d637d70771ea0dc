# The C examples and the portable C tests, against both libraries.
set(CMAKE_C_STANDARD 99)
# A relative rpath is safe from a comma in the build folder's name.
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# Windows looks for a DLL beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:nim_shared>")

function(nim_program name source library)
  add_executable(${name} "${PROJECT_SOURCE_DIR}/${source}")
  target_link_libraries(${name} PRIVATE nim::${library})
  if(MINGW)
    target_link_options(${name} PRIVATE -static)
  endif()
endfunction()

set(examples chomp classic game study)
set(tests classic custom)
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  message(STATUS "nim: MSVC has no getopt.h or pthread.h, so the play example and the game test are left out")
else()
  list(APPEND examples play)
  list(APPEND tests game)
  set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -pthread")
endif()

foreach(example IN LISTS examples)
  nim_program(nim_example_${example} examples/c/${example}.c nim)
  set_target_properties(nim_example_${example} PROPERTIES OUTPUT_NAME ${example})
endforeach()
add_test(NAME example_classic COMMAND nim_example_classic)
add_test(NAME example_game COMMAND nim_example_game)

foreach(test IN LISTS tests)
  foreach(library nim nim_static)
    nim_program(test_${test}_${library} tests/c/${test}.c ${library})
    add_test(NAME ${test}_${library} COMMAND test_${test}_${library})
  endforeach()
endforeach()
