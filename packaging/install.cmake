# Fills and installs nim.pc and the CMake package, from the templates that install.sh fills too.
# It runs at install time, since `cmake --install --prefix` may change the folders.

get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
string(REGEX REPLACE "/$" "" prefix "${prefix}")
set(PC_PREFIX "${prefix}")
get_filename_component(destination "${LIBDIR}" ABSOLUTE BASE_DIR "${prefix}/")

# CPack installs into a folder of its own, and the package may be unpacked anywhere. So nim.pc finds the
# prefix from its own place, as the CMake package does.
if(prefix MATCHES "/_CPack_Packages/" AND NOT IS_ABSOLUTE "${LIBDIR}")
  file(RELATIVE_PATH way_up "/${LIBDIR}/pkgconfig" /)
  string(REGEX REPLACE "/$" "" PC_PREFIX "\${pcfiledir}/${way_up}")
  string(REGEX REPLACE "/$" "" prefix "${configured_prefix}")
endif()
foreach(folder LIBDIR INCLUDEDIR SHARED_DIR)
  set(PC_${folder} "${${folder}}")
  if(NOT IS_ABSOLUTE "${${folder}}")
    set(PC_${folder} "\${prefix}/${${folder}}")
    set(${folder} "${prefix}/${${folder}}")
  endif()
endforeach()

# pkg-config splits its flags as a shell does.
foreach(name PC_PREFIX PC_LIBDIR PC_INCLUDEDIR)
  string(REGEX REPLACE "[ \"#'\\\\]" "\\\\\\0" ${name} "${${name}}")
endforeach()
foreach(library IN LISTS LIBRARIES)
  string(APPEND PC_LIBRARIES " -l${library}")
endforeach()

# On macOS the library's install name starts with @rpath, so a program must say where that is.
if(needs_rpath)
  set(PC_RPATH " -Wl,-rpath,\${libdir}")
endif()

foreach(file nim.pc nim-config.cmake nim-config-version.cmake)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/${file}.in" "${scratch}/${file}" @ONLY NEWLINE_STYLE LF)
  set(folder cmake/nim)
  if(file STREQUAL "nim.pc")
    set(folder pkgconfig)
  endif()
  # file(INSTALL) would keep an earlier copy that was written in the same second.
  file(REMOVE "$ENV{DESTDIR}${destination}/${folder}/${file}")
  file(INSTALL "${scratch}/${file}" DESTINATION "${destination}/${folder}")
  file(REMOVE "${scratch}/${file}")
endforeach()
