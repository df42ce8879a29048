# Adds the packages of Qt's plugins to the dependencies: dpkg-shlibdeps sees only what is linked.
# Which package holds a plugin differs from one Debian release to the next.
foreach(plugin platforms/libqxcb platforms/libqoffscreen iconengines/libqsvgicon imageformats/libqsvg)
  file(REAL_PATH ${CPACK_QT_PLUGINS}/${plugin}.so file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
  if(NOT owner MATCHES "^([^:]+):")
    message(FATAL_ERROR "No Debian package holds ${file}. Build the package with Debian's Qt.")
  endif()
  list(APPEND owners ${CMAKE_MATCH_1})
endforeach()
list(REMOVE_DUPLICATES owners)
list(FILTER owners EXCLUDE REGEX "^libqt6(gui|svg)6") # The program links these.
list(JOIN owners ", " owners)
if(owners)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${owners}")
endif()
