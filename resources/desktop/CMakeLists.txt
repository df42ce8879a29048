set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES neuronlab.desktop DESTINATION ${share}/applications)
install(FILES ../icons/neuronlab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES neuronlab.xml DESTINATION ${share}/mime/packages)
install(FILES local.neuronlab.neuronlab.metainfo.xml DESTINATION ${share}/metainfo)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT neuronlab.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:neuronlab> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake
    DEPENDS neuronlab manual_page.cmake neuronlab.1.in
    VERBATIM)
  add_custom_target(manual_page ALL DEPENDS neuronlab.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/neuronlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

add_subdirectory(debian)
