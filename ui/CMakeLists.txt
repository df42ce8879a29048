set(CMAKE_AUTOMOC ON)

neuronlab_library(${CMAKE_CURRENT_SOURCE_DIR} neuronlab_io Qt6::Widgets Qt6::Charts Qt6::Svg)
qt_add_resources(neuronlab_ui icons BASE ../resources PREFIX /
                 FILES ../resources/icons/neuronlab.svg)
neuronlab_precompile(neuronlab_ui core/analysis/frames/frame.h ui/session/view_host.h
                     <QAbstractButton> <QApplication> <QBoxLayout>
                     <QMouseEvent> <QPainter> <QPainterPath> <QWidget>)
