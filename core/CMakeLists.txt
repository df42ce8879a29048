neuronlab_library(base fmt::fmt)
target_include_directories(neuronlab_base SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
neuronlab_library(model neuronlab_base hwy::hwy)
target_compile_definitions(neuronlab_model PUBLIC ${unused_instruction_sets})
neuronlab_library(data neuronlab_base)
target_include_directories(neuronlab_data SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(neuronlab_data PRIVATE $<$<PLATFORM_ID:Windows>:UTF8PROC_STATIC>)
target_link_libraries(neuronlab_data PRIVATE $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}>
                                             $<INSTALL_INTERFACE:neuronlab::utf8proc>)
neuronlab_library(training neuronlab_model neuronlab_data)
neuronlab_library(analysis neuronlab_training Threads::Threads)
target_include_directories(neuronlab_analysis SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
target_compile_definitions(neuronlab_analysis PRIVATE ${exact_algebra})
# Once installed, it needs no Eigen, which is all headers, and takes GLPK from the user's machine.
target_link_libraries(neuronlab_analysis PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>
                      $<BUILD_INTERFACE:${GLPK_LIBRARY}> $<INSTALL_INTERFACE:neuronlab::glpk>)

neuronlab_library(teaching neuronlab_analysis)
neuronlab_keep_small(neuronlab_teaching)

neuronlab_library(io neuronlab_teaching Qt6::Core Qt6::Core5Compat)
target_include_directories(neuronlab_io SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${MINIZIP_INCLUDE_DIR}
                                                       ${GIF_INCLUDE_DIR})
target_link_libraries(
  neuronlab_io PRIVATE $<BUILD_INTERFACE:${CSV_LIBRARY}> $<INSTALL_INTERFACE:neuronlab::csv>
                       $<BUILD_INTERFACE:${GIF_LIBRARY}> $<INSTALL_INTERFACE:neuronlab::gif>
                       $<BUILD_INTERFACE:${MINIZIP_LIBRARY}> $<INSTALL_INTERFACE:neuronlab::minizip>)
qt_add_resources(neuronlab_io datasets BASE ../resources PREFIX / OUTPUT_TARGETS dataset_objects
                 FILES ../resources/datasets/digits.csv
                       ../resources/datasets/iris.csv
                       ../resources/datasets/penguins.csv)
file(GLOB lessons CONFIGURE_DEPENDS ../resources/lessons/*.lesson)
qt_add_resources(neuronlab_io lessons BASE ../resources PREFIX / OUTPUT_TARGETS lesson_objects
                 FILES ${lessons})

neuronlab_precompile(neuronlab_data)
neuronlab_precompile(neuronlab_training core/training/rules/state.h core/training/settings/edit.h)
neuronlab_precompile(neuronlab_analysis core/training/timeline.h)
neuronlab_precompile(neuronlab_teaching core/training/timeline.h)
neuronlab_precompile(neuronlab_io core/training/timeline.h <QFileInfo> <QJsonObject> <QRegularExpression>)
# After a precompiled header, GCC 12 cannot compile the vector intrinsics without optimisation.
file(GLOB kernels CONFIGURE_DEPENDS training/rules/*_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

include(install.cmake)
