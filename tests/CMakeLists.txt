find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(timeout 120)
if(NEURONLAB_SANITIZE)
  set(timeout 1200)
endif()

# One test program from the sources in and below a folder: <last part of the folder's path>_tests.
function(neuronlab_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${timeout})
endfunction()

neuronlab_tests(core/base neuronlab_base GTest::gtest_main)
neuronlab_tests(core/data neuronlab_data GTest::gtest_main)
neuronlab_tests(core/io neuronlab_exercise neuronlab_support rapidcheck GTest::gtest_main)
file(GLOB fixtures CONFIGURE_DEPENDS core/io/fixtures/*)
qt_add_resources(io_tests fixtures BASE core/io PREFIX / FILES ${fixtures})

find_path(GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
neuronlab_library(support neuronlab_training)
neuronlab_tests(core/model neuronlab_model GTest::gtest_main)
neuronlab_tests(core/training neuronlab_support rapidcheck ${GMPXX_LIBRARY} ${GMP_LIBRARY}
                GTest::gtest_main)
target_include_directories(training_tests SYSTEM PRIVATE ${GMPXX_INCLUDE_DIR})
neuronlab_tests(core/analysis neuronlab_support neuronlab_analysis neuronlab_io GTest::gtest_main)
neuronlab_tests(core/teaching neuronlab_support neuronlab_io GTest::gtest_main)
neuronlab_tests(app Qt6::Core GTest::gtest_main)
add_dependencies(app_tests neuronlab)
# A path compiled in would make the compiler's cache miss in every other folder.
file(GENERATE OUTPUT paths.cpp CONTENT "extern const char* const programPath = \"$<TARGET_FILE:neuronlab>\";
extern const char* const textsPath = \"${PROJECT_BINARY_DIR}/neuronlab.ts\";
extern const char* const sourcePath = \"${PROJECT_SOURCE_DIR}\";\n")
target_sources(app_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
target_include_directories(app_tests PRIVATE ${PROJECT_SOURCE_DIR})

find_package(Qt6 REQUIRED COMPONENTS Test)
neuronlab_tests(ui neuronlab_ui neuronlab_exercise neuronlab_support Qt6::Test)
target_sources(ui_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
add_dependencies(ui_tests texts)
set(timeout 1200) # The monkey tells a hang from a slow machine by itself.
neuronlab_tests(monkey neuronlab_ui neuronlab_exercise neuronlab_support Qt6::Test)
target_sources(monkey_tests PRIVATE ui/lab.cpp ui/main.cpp ui/queued_calls.cpp)
if(NEURONLAB_SANITIZE STREQUAL thread)
  set(invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
  target_link_options(ui_tests PRIVATE LINKER:--wrap=${invoke})
  target_link_options(monkey_tests PRIVATE LINKER:--wrap=${invoke})
endif()

file(GLOB_RECURSE stored CONFIGURE_DEPENDS ui/fixtures/*)
qt_add_resources(ui_tests stored BASE ui PREFIX / FILES ${stored})
qt_add_resources(ui_tests saved BASE core/io PREFIX / FILES ${fixtures})

foreach(name data io training analysis teaching)
  neuronlab_precompile(${name}_tests <gmock/gmock.h>)
endforeach()
foreach(name io training analysis teaching)
  neuronlab_precompile(${name}_tests core/training/timeline.h)
endforeach()
target_precompile_headers(app_tests PRIVATE <gmock/gmock.h> <QtCore>)
foreach(name ui monkey) # Were it shared, the monkey would have to wait for all the other tests.
  neuronlab_precompile(${name}_tests core/analysis/frames/frame.h ui/window/main_window.h
                       <QApplication> <QTest> <gmock/gmock.h>)
endforeach()

# These spend their time in the product, and optimising them would only slow the build.
if(NOT MSVC)
  foreach(name app ui monkey)
    target_compile_options(${name}_tests PRIVATE -O0)
  endforeach()
endif()

add_subdirectory(fuzz)
if(NOT CMAKE_CROSSCOMPILING)
  # PyTorch is too large a download for CI, so only `./dev test torch` runs this one.
  add_executable(torch_tests torch/torch_test.cpp ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
  set_target_properties(torch_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(torch_tests PRIVATE neuronlab_io neuronlab_support GTest::gmock
                                            GTest::gtest_main)
  add_subdirectory(benchmarks)
  add_subdirectory(package)
endif()
