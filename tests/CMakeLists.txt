find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One test program from the sources in a folder: <folder>_tests.
function(neuronlab_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                   ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}_tests PRIVATE GTest::gmock ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

neuronlab_tests(base neuronlab_base GTest::gtest_main)
neuronlab_tests(data neuronlab_data GTest::gtest_main)
neuronlab_tests(io neuronlab_io rapidcheck GTest::gtest_main)
