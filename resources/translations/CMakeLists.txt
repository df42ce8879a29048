# Puts each language's folder into the program. The target "texts" leaves every text in
# neuronlab.ts in the build folder, and "translations" merges that into each language's file.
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
add_custom_target(translations DEPENDS texts)

# Leaves languages/CODE.rcc in the build folder, with the font that language.ini names, if any.
function(pack_language folder)
  cmake_path(GET folder FILENAME code)
  file(STRINGS ${folder}/language.ini font REGEX "^web-font=")
  list(TRANSFORM font REPLACE "^web-font=" "")
  set_source_files_properties(${font} PROPERTIES QT_RESOURCE_ALIAS font)
  set(list "<RCC><qresource prefix='/translations/${code}'>\n")
  foreach(file ${ARGN} ${font})
    get_source_file_property(name ${file} QT_RESOURCE_ALIAS)
    if(NOT name)
      cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${folder} OUTPUT_VARIABLE name)
    endif()
    string(APPEND list "<file alias='${name}'>${file}</file>\n")
  endforeach()
  file(CONFIGURE OUTPUT ${code}.qrc CONTENT "${list}</qresource></RCC>\n")
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/languages)
  set(pack ${PROJECT_BINARY_DIR}/languages/${code}.rcc)
  add_custom_command(OUTPUT ${pack} COMMAND ${QT_CMAKE_EXPORT_NAMESPACE}::rcc --binary --no-compress ${code}.qrc -o ${pack}
                     DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${code}.qrc ${ARGN} ${font} VERBATIM)
  add_custom_target(language_${code} ALL DEPENDS ${pack})
endfunction()

add_library(neuronlab_languages OBJECT)
target_link_libraries(neuronlab_languages PRIVATE Qt6::Core)
target_link_libraries(neuronlab_ui INTERFACE neuronlab_languages $<TARGET_OBJECTS:neuronlab_languages>)
file(GLOB languages CONFIGURE_DEPENDS */language.ini)
foreach(facts ${languages})
  cmake_path(GET facts PARENT_PATH folder)
  cmake_path(GET folder FILENAME code)
  add_custom_command(
    TARGET translations POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DTOOLS=${tools} -DTEXTS=${texts} -DCODE=${code}
            -DFILE=${folder}/neuronlab.ts -P ${CMAKE_CURRENT_SOURCE_DIR}/merge.cmake
    VERBATIM)

  file(GLOB files CONFIGURE_DEPENDS ${facts} ${folder}/neuronlab.ts ${folder}/lessons/*.lesson)
  if(${folder}/neuronlab.ts IN_LIST files)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
    add_custom_command(
      OUTPUT ${compiled}
      COMMAND ${tools}/lrelease -silent -nounfinished ${folder}/neuronlab.ts -qm ${compiled}
      DEPENDS ${folder}/neuronlab.ts
      VERBATIM)
    set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS neuronlab.qm)
    list(TRANSFORM files REPLACE ".*\\.ts$" ${compiled})
  endif()
  # Qt's own words. Some are named for a country too, as in qtbase_zh_CN.qm.
  foreach(place ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
    file(GLOB found ${place}/qtbase_${code}.qm ${place}/qtbase_${code}_*.qm)
    if(found)
      list(GET found 0 found)
      set_source_files_properties(${found} PROPERTIES QT_RESOURCE_ALIAS qt.qm)
      list(APPEND files ${found})
      break()
    endif()
  endforeach()
  if(EMSCRIPTEN) # A student fetches only their own language, and the program knows just its name.
    list(REMOVE_ITEM files ${facts})
    pack_language(${folder} ${files})
    set(files ${facts})
  endif()
  qt_add_resources(neuronlab_languages ${code} BASE ${folder} PREFIX /translations/${code}
                   FILES ${files})
endforeach()
