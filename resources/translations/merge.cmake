# Brings a language's file up to date, or begins one. It gains the new texts and loses the old:
#   cmake -DTOOLS=<Qt's bin folder> -DTEXTS=<all texts> -DCODE=es -DFILE=<its file> -P merge.cmake
#
# The file holds no line numbers, which would change with nearly every commit.
execute_process(COMMAND ${TOOLS}/lupdate -silent -no-obsolete -locations none -source-language en
                        -target-language ${CODE} -disable-heuristic number ${TEXTS} -ts ${FILE}
                COMMAND_ERROR_IS_FATAL ANY)
