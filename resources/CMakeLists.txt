# Installs the component "program": neuronlab, its manual, and what a desktop needs to know of it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# A Qt outside the system's folders is still found after installing.
set_target_properties(neuronlab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS neuronlab)

# The pages keep their places, so that the links between them hold.
install(FILES ../README.md ../LICENSE TYPE DOC)
install(FILES ../CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY ../docs TYPE DOC)
install(FILES datasets/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources/datasets)
install(DIRECTORY lessons DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources OPTIONAL)
install(DIRECTORY translations DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources FILES_MATCHING
        PATTERN terms.md PATTERN lessons EXCLUDE)

if(EMSCRIPTEN)
  add_subdirectory(ports/web)
elseif(UNIX AND NOT APPLE)
  add_subdirectory(desktop)
elseif(WIN32)
  add_subdirectory(ports/windows)
endif()
