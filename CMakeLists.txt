cmake_minimum_required(VERSION 3.25)
project(neuronlab VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
option(NEURONLAB_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${NEURONLAB_WERROR})

if(MSVC)
  add_compile_options(/W4 /utf-8 /fp:precise)
else()
  # A fused multiply-add rounds once where the source rounds twice, so a run would differ by CPU.
  add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      -Wno-sign-conversion -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside std::string and std::optional, in correct code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# One library from the sources in a folder: neuronlab_<last part of the folder's path>.
function(neuronlab_library folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(neuronlab_${name} STATIC ${sources})
  target_include_directories(neuronlab_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(neuronlab_${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
