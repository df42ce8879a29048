add_library(neuronlab_exercise STATIC exercise.cpp workbook_of.cpp)
target_link_libraries(neuronlab_exercise PUBLIC neuronlab_io)

foreach(reader table arff workbook experiment lesson link hand_in)
  if(NEURONLAB_FUZZ)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    # Any compiler can check them, though only Clang can link them.
    add_library(${reader}_fuzzer OBJECT ${reader}_fuzzer.cpp)
  endif()
  target_link_libraries(${reader}_fuzzer PRIVATE neuronlab_exercise)
endforeach()
