# Gives nim::nim and nim::nim_static. docs/install.md describes the options.
cmake_minimum_required(VERSION 3.21)
file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(nim VERSION ${version} LANGUAGES C)

option(NIM_INSTALL "Install nim's files" ${PROJECT_IS_TOP_LEVEL})
option(NIM_TESTS "Build nim's C examples and tests, for ctest" OFF)
set(NIM_RUST_TARGET "" CACHE STRING "Rust's target triple; by default, the C compiler's")
set(NIM_CARGO_FLAGS "" CACHE STRING "A list of more flags for cargo")
set(NIM_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

find_program(NIM_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT NIM_CARGO)
  message(FATAL_ERROR "nim is written in Rust, and cargo was not found. Install Rust from https://rustup.rs, "
    "or set NIM_CARGO to cargo's path.")
endif()
set(triple "${NIM_RUST_TARGET}")
if(NOT triple)
  include(packaging/rust-target.cmake)
  nim_rust_target(triple)
endif()
message(STATUS "nim: building for ${triple}")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml packaging/exports.txt packaging/link.conf)
file(STRINGS packaging/exports.txt exports)
file(STRINGS packaging/link.conf facts REGEX "^[a-z_]+=")
foreach(fact IN LISTS facts)
  string(REGEX MATCH "^(.+)=\"(.*)\"" fact "${fact}")
  string(REPLACE " " ";" ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()

# Cargo knows best what is stale, so it is always asked. The copy changes only when the code does.
set(archive_name libnim.a)
if(triple MATCHES "msvc$")
  set(archive_name nim.lib)
endif()
set(archive "${PROJECT_BINARY_DIR}/rust-${archive_name}")
add_custom_target(nim_cargo
  COMMAND "${NIM_CARGO}" rustc --lib --crate-type staticlib --release --locked --target ${triple}
    --target-dir "${NIM_TARGET_DIR}" ${NIM_CARGO_FLAGS}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${NIM_TARGET_DIR}/${triple}/release/${archive_name}" "${archive}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" BYPRODUCTS "${archive}" USES_TERMINAL VERBATIM)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(libraries ${elf_libraries})
  set(object "${PROJECT_BINARY_DIR}/nim${CMAKE_C_OUTPUT_EXTENSION}")
  add_custom_command(OUTPUT "${object}" DEPENDS nim_cargo "${archive}" packaging/slim.sh packaging/exports.txt
    COMMAND "${CMAKE_COMMAND}" -E env "LD=${CMAKE_LINKER}" "OBJCOPY=${CMAKE_OBJCOPY}" "AR=${CMAKE_AR}"
      sh packaging/slim.sh "${archive}" packaging/exports.txt "${object}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
  add_library(nim_static STATIC "${object}")
  add_library(nim_shared SHARED "${object}")
  add_dependencies(nim_shared nim_static) # Or two jobs write the object at once.
  target_link_options(nim_shared PRIVATE ${elf_shared_flags}
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map")
  target_link_libraries(nim_shared PRIVATE ${libraries})
else()
  # These formats are not slimmed: cargo's archive takes the place of a library made from an empty file.
  set(empty "${PROJECT_BINARY_DIR}/empty.c")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "typedef int nim_empty;\n")
  set_property(SOURCE "${empty}" PROPERTY OBJECT_DEPENDS "${archive}")
  add_library(nim_static STATIC "${empty}")
  add_dependencies(nim_static nim_cargo)
  add_custom_command(TARGET nim_static POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy "${archive}" $<TARGET_FILE:nim_static> VERBATIM)
  add_library(nim_shared SHARED "${empty}")
  target_link_libraries(nim_shared PRIVATE nim_static)
  if(WIN32)
    set(libraries ${windows_libraries})
    list(JOIN exports "\n" lines)
    file(CONFIGURE OUTPUT nim.def CONTENT "EXPORTS\n${lines}\n")
    target_sources(nim_shared PRIVATE "${PROJECT_BINARY_DIR}/nim.def")
    set_target_properties(nim_shared PROPERTIES PREFIX "")
    if(MINGW)
      target_link_options(nim_shared PRIVATE -static-libgcc LINKER:--gc-sections)
    endif()
  else()
    set(libraries "")
    foreach(name IN LISTS exports)
      target_link_options(nim_shared PRIVATE "LINKER:-u,_${name},-exported_symbol,_${name}")
    endforeach()
    target_link_options(nim_shared PRIVATE LINKER:-dead_strip)
  endif()
endif()

target_link_libraries(nim_static INTERFACE ${libraries})
target_include_directories(nim_static INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_include_directories(nim_shared INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
set_target_properties(nim_static nim_shared PROPERTIES LINKER_LANGUAGE C)
set_target_properties(nim_shared PROPERTIES OUTPUT_NAME nim EXPORT_NAME nim
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT triple MATCHES "msvc$") # There, nim.lib is the import library.
  set_target_properties(nim_static PROPERTIES OUTPUT_NAME nim)
endif()
add_library(nim::nim ALIAS nim_shared)
add_library(nim::nim_static ALIAS nim_static)

if(NIM_INSTALL)
  include(GNUInstallDirs)
  install(TARGETS nim_shared nim_static EXPORT nim)
  install(DIRECTORY include/ TYPE INCLUDE)
  # Never installed. It lets a parent export targets that link these, under the package's names.
  install(EXPORT nim NAMESPACE nim:: DESTINATION unused COMPONENT nim_unused EXCLUDE_FROM_ALL)

  if(WIN32)
    set(shared_dir "${CMAKE_INSTALL_BINDIR}")
    set(link_name "set(IMPLIB $<TARGET_LINKER_FILE_NAME:nim_shared>)")
  else()
    set(shared_dir "${CMAKE_INSTALL_LIBDIR}")
    set(link_name "set(SONAME $<$<PLATFORM_ID:Darwin>:@rpath/>$<TARGET_SONAME_FILE_NAME:nim_shared>)")
  endif()
  install(CODE "
    set(scratch [==[${PROJECT_BINARY_DIR}/package]==])
    set(VERSION ${PROJECT_VERSION})
    set(MAJOR ${PROJECT_VERSION_MAJOR})
    set(POINTER_SIZE ${CMAKE_SIZEOF_VOID_P})
    set(INCLUDEDIR [==[${CMAKE_INSTALL_INCLUDEDIR}]==])
    set(LIBDIR [==[${CMAKE_INSTALL_LIBDIR}]==])
    set(SHARED_DIR [==[${shared_dir}]==])
    set(SHARED $<TARGET_FILE_NAME:nim_shared>)
    set(STATIC $<TARGET_FILE_NAME:nim_static>)
    ${link_name}
    set(LIBRARIES ${libraries})
    include([==[${PROJECT_SOURCE_DIR}/packaging/install.cmake]==])")
endif()

if(NIM_TESTS)
  enable_testing()
  add_subdirectory(tests/c)
endif()
