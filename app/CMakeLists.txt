file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(neuronlab_app STATIC ${sources})
target_link_libraries(neuronlab_app PUBLIC neuronlab_ui)
target_precompile_headers(neuronlab_app REUSE_FROM neuronlab_ui)
set_source_files_properties(cli/application.cpp commands.cpp PROPERTIES COMPILE_DEFINITIONS
                                                    NEURONLAB_VERSION="${PROJECT_VERSION}")

add_executable(neuronlab main.cpp)
target_link_libraries(neuronlab PRIVATE neuronlab_app)
