find_package(benchmark REQUIRED)
add_custom_target(benchmarks)

# The program <name>_benchmark, from the file of that name. `./dev bench` builds and runs them all.
function(neuronlab_benchmark name)
  add_executable(${name}_benchmark EXCLUDE_FROM_ALL ${name}_benchmark.cpp)
  set_target_properties(${name}_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                     ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name}_benchmark PRIVATE benchmark::benchmark ${ARGN})
  add_dependencies(benchmarks ${name}_benchmark)
endfunction()

neuronlab_benchmark(window neuronlab_ui neuronlab_support)
target_sources(window_benchmark PRIVATE ${PROJECT_BINARY_DIR}/tests/paths.cpp)
add_dependencies(window_benchmark neuronlab)

neuronlab_benchmark(seek neuronlab_ui neuronlab_support)
neuronlab_benchmark(endurance neuronlab_ui neuronlab_support)
neuronlab_benchmark(size neuronlab_ui neuronlab_support)

neuronlab_benchmark(sweep neuronlab_analysis neuronlab_io neuronlab_support)
neuronlab_benchmark(marking neuronlab_io)

find_library(FANN_LIBRARY doublefann)
if(FANN_LIBRARY)
  neuronlab_benchmark(training neuronlab_training neuronlab_io ${FANN_LIBRARY})
endif()
