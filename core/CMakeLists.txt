neuronlab_library(base fmt::fmt)
neuronlab_library(model neuronlab_base)
neuronlab_library(data neuronlab_base)
neuronlab_library(training neuronlab_model neuronlab_data)
neuronlab_library(analysis neuronlab_training)
target_link_libraries(neuronlab_analysis PRIVATE Eigen3::Eigen)

neuronlab_library(io neuronlab_data Qt6::Core)
target_include_directories(neuronlab_io SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(neuronlab_io PRIVATE ${CSV_LIBRARY})
qt_add_resources(neuronlab_io datasets BASE ../resources PREFIX / FILES
                 ../resources/datasets/digits.csv
                 ../resources/datasets/iris.csv
                 ../resources/datasets/penguins.csv)
