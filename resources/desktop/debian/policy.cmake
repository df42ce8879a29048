# Gives the staged files what Debian's policy asks for: a copyright file, a changelog and gzip.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/neuronlab)

configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright ${doc}/copyright COPYONLY NO_SOURCE_PERMISSIONS)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(maintainer "${CPACK_PACKAGE_CONTACT}")
if(NOT maintainer MATCHES "<")
  string(APPEND maintainer " <>") # The format needs the brackets.
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog.Debian @ONLY
               NO_SOURCE_PERMISSIONS)

execute_process(COMMAND gzip -9n ${doc}/changelog.Debian ${share}/man/man1/neuronlab.1
                COMMAND_ERROR_IS_FATAL ANY)
