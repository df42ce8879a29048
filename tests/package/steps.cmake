# What the tests of the installation share.

# Runs a command that must succeed, and leaves what it printed in `output`.
function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN} gave ${status}:\n${output}${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Installs a component and then moves it to `prefix`, as no path of the installation may be kept.
# It runs one folder's rules: `cmake --install` would overwrite the list of a real installation.
function(install_moved component folder prefix)
  unset(ENV{DESTDIR})
  file(REMOVE_RECURSE ${prefix} ${prefix}-first)
  run(${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=${prefix}-first -DCOMPONENT=${component}
      -DBUILD_TYPE=${CONFIG} -P ${BUILD}/${folder}/cmake_install.cmake)
  file(RENAME ${prefix}-first ${prefix})
endfunction()
