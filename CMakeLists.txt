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
# Cargo looks for rustc on PATH. If none is there, it is given the one beside itself.
set(cargo "${NIM_CARGO}")
find_program(rustc_on_path rustc PATHS ENV PATH NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
if(NOT rustc_on_path)
  get_filename_component(cargo_folder "${NIM_CARGO}" DIRECTORY)
  find_program(NIM_RUSTC rustc PATHS "${cargo_folder}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
if(NIM_RUSTC AND NOT DEFINED ENV{RUSTC})
  list(PREPEND cargo "${CMAKE_COMMAND}" -E env "RUSTC=${NIM_RUSTC}")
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

# Cargo runs only after an edit, so that an install needs none: root may have no cargo. The header is
# committed, so cbindgen is left out.
include(packaging/workspace.cmake)
nim_manifest(manifest)
string(REGEX REPLACE "[][*?]" "[\\0]" source_pattern "${PROJECT_SOURCE_DIR}") # Its name may look like a pattern.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${source_pattern}/src/*.rs")
set(archive_name libnim.a)
if(triple MATCHES "msvc$")
  set(archive_name nim.lib)
endif()
set(archive "${PROJECT_BINARY_DIR}/rust-${archive_name}")
add_custom_command(OUTPUT "${archive}" DEPENDS ${sources} build.rs Cargo.toml Cargo.lock
  COMMAND ${cargo} rustc --lib --crate-type staticlib --release --locked --target ${triple}
    --no-default-features --features exports --manifest-path "${manifest}" --target-dir "${NIM_TARGET_DIR}"
    ${NIM_CARGO_FLAGS}
  COMMAND "${CMAKE_COMMAND}" -E copy "${NIM_TARGET_DIR}/${triple}/release/${archive_name}" "${archive}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
add_custom_target(nim_cargo DEPENDS "${archive}")

# Flags that make a parent's programs static cannot apply to a shared library. These changes end with this folder.
string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configurations)
list(TRANSFORM configurations PREPEND _)
foreach(suffix "" ${configurations})
  foreach(flags CMAKE_C_FLAGS${suffix} CMAKE_SHARED_LINKER_FLAGS${suffix})
    string(REGEX REPLACE "( +--?static(-pie)?)+ " " " ${flags} " ${${flags}} ")
  endforeach()
endforeach()
get_directory_property(link_options LINK_OPTIONS)
list(FILTER link_options EXCLUDE REGEX "^--?static(-pie)?$")
set_directory_properties(PROPERTIES LINK_OPTIONS "${link_options}")

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(libraries ${elf_libraries})
  set(object "${PROJECT_BINARY_DIR}/nim${CMAKE_C_OUTPUT_EXTENSION}")
  set(c_flags "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET)
    string(APPEND c_flags " ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
  endif()
  add_custom_command(OUTPUT "${object}" DEPENDS nim_cargo "${archive}" packaging/slim.sh packaging/exports.txt
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER} ${CMAKE_C_COMPILER_ARG1}" "CFLAGS=${c_flags}"
      "LD=${CMAKE_LINKER}" "OBJCOPY=${CMAKE_OBJCOPY}" "AR=${CMAKE_AR}"
      sh packaging/slim.sh "${archive}" packaging/exports.txt "${object}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
  add_library(nim_static STATIC "${object}")
  add_library(nim_shared SHARED "${object}")
  add_dependencies(nim_shared nim_static) # Or two jobs write the object at once.
  # LINKER: would split the path at its commas.
  target_link_options(nim_shared PRIVATE ${elf_shared_flags}
    "SHELL:-Xlinker \"--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map\"")
  target_link_libraries(nim_shared PRIVATE ${libraries})
else()
  # These formats are not slimmed: cargo's archive takes the place of a library made from an empty file.
  set(empty "${PROJECT_BINARY_DIR}/empty.c")
  file(CONFIGURE OUTPUT "${empty}.in" CONTENT "typedef int nim_empty;\n")
  # It is written anew with each archive, since Visual Studio and Xcode ignore OBJECT_DEPENDS.
  add_custom_command(OUTPUT "${empty}" DEPENDS nim_cargo "${archive}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${empty}.in" "${empty}" COMMAND "${CMAKE_COMMAND}" -E touch "${empty}" VERBATIM)
  add_custom_target(nim_empty DEPENDS "${empty}")
  add_library(nim_static STATIC "${empty}")
  add_dependencies(nim_static nim_empty)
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
if(NOT PROJECT_IS_TOP_LEVEL AND NOT NIM_INSTALL) # A parent then gets the shared library only if it links it.
  set_target_properties(nim_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
add_library(nim::nim ALIAS nim_shared)
add_library(nim::nim_static ALIAS nim_static)

if(NIM_INSTALL)
  include(GNUInstallDirs)
  install(TARGETS nim_shared nim_static EXPORT nim_targets)
  install(DIRECTORY include/ TYPE INCLUDE)
  # Never installed. It lets a parent export targets that link these, under the package's names.
  install(EXPORT nim_targets NAMESPACE nim:: DESTINATION unused COMPONENT nim_unused EXCLUDE_FROM_ALL)
  # The same for a parent that exports from its build folder.
  export(EXPORT nim_targets NAMESPACE nim:: FILE nim-targets.cmake)

  if(WIN32)
    set(shared_dir "${CMAKE_INSTALL_BINDIR}")
    set(link_name "set(IMPLIB $<TARGET_LINKER_FILE_NAME:nim_shared>)")
  else()
    set(shared_dir "${CMAKE_INSTALL_LIBDIR}")
    set(link_name "set(SONAME $<$<PLATFORM_ID:Darwin>:@rpath/>$<TARGET_SONAME_FILE_NAME:nim_shared>)")
  endif()
  install(CODE "
    set(scratch [==[${PROJECT_BINARY_DIR}/package]==])
    set(configured_prefix [==[${CMAKE_INSTALL_PREFIX}]==])
    set(needs_rpath $<PLATFORM_ID:Darwin>)
    set(LINK_NAME $<TARGET_FILE_BASE_NAME:nim_shared>)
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
