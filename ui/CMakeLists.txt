set(CMAKE_AUTOMOC ON)
# Qt 6.4 moc reads the standard headers too, and cannot parse <concepts> when that comes first.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

neuronlab_library(${CMAKE_CURRENT_SOURCE_DIR} neuronlab_io Qt6::Widgets Qt6::Charts Qt6::Svg)
neuronlab_keep_small(neuronlab_ui)
qt_add_resources(neuronlab_ui icons BASE ../resources PREFIX /
                 FILES ../resources/icons/neuronlab.svg)
neuronlab_precompile(neuronlab_ui core/analysis/frames/frame.h ui/session/view_host.h
                     <QAbstractButton> <QApplication> <QBoxLayout>
                     <QMouseEvent> <QPainter> <QPainterPath> <QWidget>)

if(NEURONLAB_EMBED_FONTS)
  # In a browser Qt has DejaVu already, and makes its few bold signs itself. A language's own font
  # is fetched with that language.
  if(NOT EMSCRIPTEN)
    set(fonts truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSans-Bold.ttf
              truetype/wqy/wqy-microhei.ttc)
  endif()
  foreach(style Regular Italic SemiBold Bold)
    list(APPEND fonts opentype/inter/Inter-${style}.otf)
  endforeach()
  list(TRANSFORM fonts PREPEND /usr/share/fonts/)
  qt_add_resources(neuronlab_ui fonts BASE /usr/share PREFIX / FILES ${fonts})
endif()
# A static Qt links only the platforms that are named. Commands and tests draw off screen.
if(NOT QT6_IS_SHARED_LIBS_BUILD AND NOT EMSCRIPTEN)
  target_link_libraries(neuronlab_ui INTERFACE Qt6::QOffscreenIntegrationPlugin
                                               Qt6::QOffscreenIntegrationPlugin_init)
endif()
