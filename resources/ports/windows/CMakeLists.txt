# Gives both programs their icon, their version and their manifest.
enable_language(RC)
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/neuronlab.svg)
foreach(size 16 20 24 32 40 48 64 256)
  list(APPEND draw COMMAND ${RSVG_PROGRAM} -w ${size} -h ${size} -o ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(
  OUTPUT neuronlab.ico ${draw}
  COMMAND ${ICOTOOL_PROGRAM} --create --output neuronlab.ico ${pictures}
  DEPENDS ${drawing}
  VERBATIM)

configure_file(neuronlab.rc.in neuronlab.rc @ONLY)
set_source_files_properties(
  ${CMAKE_CURRENT_BINARY_DIR}/neuronlab.rc PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_BINARY_DIR}/neuronlab.ico;${CMAKE_CURRENT_SOURCE_DIR}/neuronlab.manifest")
add_library(neuronlab_identity OBJECT ${CMAKE_CURRENT_BINARY_DIR}/neuronlab.rc)
set_target_properties(neuronlab_identity PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)

foreach(program neuronlab neuronlab_window)
  target_link_libraries(${program} PRIVATE neuronlab_identity)
endforeach()
install(TARGETS neuronlab_window)
