# The tests of the vector kernels and the rules, with the layers that they need. It needs no Qt.
cmake_minimum_required(VERSION 3.25)
project(kernels CXX C)
set(CMAKE_CXX_STANDARD 20)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
find_package(fmt REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/core/base/*.cpp ${root}/core/model/*.cpp
     ${root}/core/data/*.cpp ${root}/core/training/*.cpp ${root}/tests/support/*.cpp
     ${root}/tests/core/model/*.cpp ${root}/tests/core/training/rules/*.cpp)
list(FILTER sources EXCLUDE REGEX "/pencil_test") # It needs GMP, and uses no kernel.
add_executable(kernel_tests ${sources} ${SOURCES}/utf8proc/utf8proc.c)
target_include_directories(kernel_tests PRIVATE ${root} ${SOURCES}/utf8proc)
target_include_directories(kernel_tests SYSTEM PRIVATE ${SOURCES}/fast-float/include)
target_link_libraries(kernel_tests PRIVATE fmt::fmt hwy::hwy GTest::gmock GTest::gtest_main)
include(${root}/core/arithmetic.cmake)
target_compile_options(kernel_tests PRIVATE ${exact_arithmetic} -Wno-psabi)
target_compile_definitions(kernel_tests PRIVATE ${unused_instruction_sets})
