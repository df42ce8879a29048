# The target "texts" leaves neuronlab.ts in the build folder: every text, ready to be translated.
find_program(LUPDATE_PROGRAM lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
             ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} REQUIRED)
cmake_path(GET LUPDATE_PROGRAM PARENT_PATH tools)
foreach(folder core ui app)
  file(GLOB_RECURSE more CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp
       ${PROJECT_SOURCE_DIR}/${folder}/*.h)
  list(APPEND sources ${more})
endforeach()
set(texts ${PROJECT_BINARY_DIR}/neuronlab.ts)
add_custom_command(
  OUTPUT ${texts}
  COMMAND ${CMAKE_COMMAND} -DTOOLS=${tools} -DROOT=${PROJECT_SOURCE_DIR} -DOUT=${texts} -P
          ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
  DEPENDS extract.cmake ${sources}
  VERBATIM)
add_custom_target(texts DEPENDS ${texts})
