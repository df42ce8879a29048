# Builds docs/example on the installed libraries, and compares its answer with the program's.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/core)
install_moved(core core ${prefix})

file(GLOB_RECURSE package ${prefix}/*.cmake)
foreach(file ${package})
  file(READ ${file} text)
  foreach(path "${SOURCE}/" "${SOURCE}\"" "${SOURCE};" "/libglpk" "/libcsv" "/libgif")
    string(FIND "${text}" "${path}" place)
    if(NOT place EQUAL -1)
      message(SEND_ERROR "${file} names a path of the machine that built it: ${path}")
    endif()
  endforeach()
endforeach()

set(example ${prefix}/example)
run(${CMAKE_COMMAND} -S ${SOURCE}/docs/example -B ${example} -G ${GENERATOR} -C settings.cmake
    -Dneuronlab_ROOT=${prefix} "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${example}>")
run(${CMAKE_COMMAND} --build ${example})
run(${example}/example)
string(REGEX MATCHALL "[^\r\n]+" printed "${output}")

run(${PROGRAM} train iris --inputs 3,4 --classes setosa,versicolor --weights 0,0 --rate 0.1 --json)
string(JSON first GET "${output}" layers 0 weights 0 0)
string(JSON second GET "${output}" layers 0 weights 0 1)
string(JSON threshold GET "${output}" layers 0 thresholds 0)
set(expected ${first} ${second} ${threshold})
foreach(pair IN ZIP_LISTS printed expected)
  if(NOT pair_0 EQUAL pair_1) # As doubles.
    message(FATAL_ERROR "The example printed ${printed}, where train gives ${expected}.")
  endif()
endforeach()
