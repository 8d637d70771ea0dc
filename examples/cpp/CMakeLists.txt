cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES CXX)

find_package(nim 1 CONFIG REQUIRED)

add_executable(game game.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE nim::nim) # or nim::nim_static
