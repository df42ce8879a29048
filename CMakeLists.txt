cmake_minimum_required(VERSION 3.25)
project(neuronlab VERSION 2.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
option(NEURONLAB_WERROR "Treat compiler warnings as errors" OFF)
option(NEURONLAB_FUZZ "Build the fuzzers, with Clang and AddressSanitizer" OFF)
option(NEURONLAB_EMBED_FONTS "Put the fonts into the program, from Debian's packages" OFF)
set(NEURONLAB_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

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

include(core/arithmetic.cmake)
if(MSVC)
  add_compile_options(/W4 /utf-8 /fp:precise)
else()
  add_compile_options(${exact_arithmetic} -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      -Wno-sign-conversion -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside std::string and std::optional, in correct code. It reports the
  # last three only if those headers are precompiled.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                      -Wno-stringop-overflow -Wno-stringop-overread)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Otherwise the speed of the kernels' short loops depends on where the linker puts them.
  add_compile_options(-falign-loops=32)
endif()
if(MINGW)
  # GCC spills wide vectors to a stack that it cannot align there. Threads get Linux's 8 MB.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_link_options(LINKER:--stack,8388608 LINKER:--wrap=__cxa_thread_atexit)
  add_library(neuronlab_thread_exit OBJECT resources/ports/windows/thread_exit.cpp)
  link_libraries($<BUILD_INTERFACE:$<TARGET_OBJECTS:neuronlab_thread_exit>>)
  # GCC 12's own semaphore can miss its wake-up there, and a std::stop_callback then never ends.
  add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE)
elseif(BUILD_TESTING) # So that it is checked with the rest.
  add_library(neuronlab_thread_exit OBJECT resources/ports/windows/thread_exit.cpp)
endif()
if(EMSCRIPTEN)
  # Its C++ library keeps std::jthread among the experiments.
  add_compile_options(-pthread -fwasm-exceptions -msimd128 -D_LIBCPP_ENABLE_EXPERIMENTAL)
endif()
if(NEURONLAB_FUZZ)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address)
endif()
if(NEURONLAB_SANITIZE)
  # Without no-recover, undefined behaviour is printed and the test still passes.
  add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${NEURONLAB_SANITIZE}
                      -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${NEURONLAB_SANITIZE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat Widgets Charts Svg)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(MINIZIP_INCLUDE_DIR unzip.h PATH_SUFFIXES minizip REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)
find_path(GIF_INCLUDE_DIR gif_lib.h REQUIRED)
find_library(GIF_LIBRARY gif REQUIRED)
include(GNUInstallDirs)

# One library from the sources in and below a folder: neuronlab_<last part of the folder's path>.
function(neuronlab_library folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(neuronlab_${name} STATIC ${sources})
  target_include_directories(neuronlab_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(neuronlab_${name} PUBLIC ${ARGN})
endfunction()

# Most of a build's time would go into reading the same headers again. A file that lacks an
# include of the project's is still found out, by .ci/tidy.py.
function(neuronlab_precompile target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <numeric>
    <optional> <ranges> <span> <stdexcept> <stop_token> <string> <variant> <vector> <fmt/format.h>)
  list(TRANSFORM ARGN REPLACE "^[^<].*" "\"\\0\"")
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# For code whose time goes into Qt or waiting. It then takes less memory, and builds sooner.
function(neuronlab_keep_small target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/translations)
add_subdirectory(resources)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
