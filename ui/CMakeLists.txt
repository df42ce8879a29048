set(CMAKE_AUTOMOC ON)

neuronlab_library(session neuronlab_analysis Qt6::Gui Threads::Threads)
neuronlab_library(widgets neuronlab_analysis Qt6::Widgets Qt6::Charts)
neuronlab_library(views neuronlab_session neuronlab_widgets)
neuronlab_library(shell neuronlab_views neuronlab_io Qt6::Svg)
qt_add_resources(neuronlab_shell icons BASE ../resources PREFIX /
                 FILES ../resources/icons/neuronlab.svg)
