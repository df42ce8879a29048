# Never built: this puts the example among the compile commands, where the linter finds it.
add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(example PRIVATE neuronlab_io)

# The example is built with this build's tools and dependencies.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
string(APPEND CMAKE_EXE_LINKER_FLAGS " ${link_options}")
foreach(name CMAKE_MAKE_PROGRAM CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS
             CMAKE_PREFIX_PATH Qt6_DIR)
  string(APPEND settings "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake "${settings}")

function(neuronlab_package_test name script)
  add_test(NAME Installed.${name}
           COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                   -DCONFIG=$<CONFIG> -DGENERATOR=${CMAKE_GENERATOR}
                   -DPROGRAM=$<TARGET_FILE:neuronlab> -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(Installed.${name} PROPERTIES TIMEOUT ${timeout})
endfunction()

neuronlab_package_test(TheExampleBuildsOnCoreAndAgreesWithTrain core_test.cmake)
if(UNIX AND NOT APPLE)
  neuronlab_package_test(TheProgramRunsAndItsManualIsWhole program_test.cmake)
endif()
