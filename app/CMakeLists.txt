file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(neuronlab_app STATIC ${sources})
target_link_libraries(neuronlab_app PUBLIC neuronlab_ui)
neuronlab_keep_small(neuronlab_app)
target_precompile_headers(neuronlab_app REUSE_FROM neuronlab_ui)
set_source_files_properties(cli/application.cpp commands.cpp PROPERTIES COMPILE_DEFINITIONS
                                                    NEURONLAB_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  add_executable(neuronlab web/main.cpp)
else()
  add_executable(neuronlab main.cpp)
endif()
target_link_libraries(neuronlab PRIVATE neuronlab_app)
if(BUILD_TESTING) # Any compiler can check it, though only Emscripten can link it.
  add_library(neuronlab_web_main OBJECT web/main.cpp)
  target_link_libraries(neuronlab_web_main PRIVATE neuronlab_app)
endif()

# On Windows a program either has a console or has none, so there are two. `neuronlab` names the one
# for commands, which the tests run.
if(WIN32)
  set_target_properties(neuronlab PROPERTIES OUTPUT_NAME neuronlab-cli)
  add_executable(neuronlab_window main.cpp)
  set_target_properties(neuronlab_window PROPERTIES OUTPUT_NAME neuronlab)
  target_link_libraries(neuronlab_window PRIVATE neuronlab_app)
  target_link_options(neuronlab_window PRIVATE -mwindows)
  qt_add_resources(neuronlab_app qt_conf BASE ../resources/ports/windows PREFIX /qt/etc
                   FILES ../resources/ports/windows/qt.conf)
endif()
