file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(neuronlab_app STATIC ${sources})
target_link_libraries(neuronlab_app PUBLIC neuronlab_shell)
set_source_files_properties(application.cpp commands.cpp PROPERTIES COMPILE_DEFINITIONS
                                                    NEURONLAB_VERSION="${PROJECT_VERSION}")

add_executable(neuronlab main.cpp)
target_link_libraries(neuronlab PRIVATE neuronlab_app)
