# Lists every text of the product for translators:
#   cmake -DTOOLS=<Qt's bin folder> -DROOT=<the project> -DOUT=neuronlab.ts -P extract.cmake
#
# lupdate files a text under the class that it guesses is around it, which the core's tr() cannot
# know. So all texts are put into one context, where each is also translated only once.
set(found ${OUT}.found.ts)
file(REMOVE ${found})
execute_process(
  COMMAND ${TOOLS}/lupdate -silent -extensions cpp,h -source-language en -tr-function-alias
          tr+=trn,QT_TR_NOOP+=trLater ${ROOT}/core ${ROOT}/ui ${ROOT}/app -ts ${found}
  ERROR_VARIABLE remarks RESULT_VARIABLE status)
# Its doubts about classes do no harm, then. Any other remark may mean a text that it has missed.
string(REGEX REPLACE "[^\n]*(lacks Q_OBJECT|Qualifying with unknown|undeclared qualified)[^\n]*\n"
                     "" remarks "${remarks}")
if(NOT status EQUAL 0 OR remarks MATCHES "\\.(cpp|h):")
  message(FATAL_ERROR "lupdate: ${status}\n${remarks}")
endif()

file(READ ${found} texts)
string(REGEX REPLACE "<name>[^<]*</name>" "<name>neuronlab</name>" texts "${texts}")
file(WRITE ${found} "${texts}")
# Given twice, the file is merged with itself, which joins equal texts.
execute_process(COMMAND ${TOOLS}/lconvert ${found} ${found} -o ${OUT} ERROR_QUIET
                COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${found})
