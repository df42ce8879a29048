# Installs the component "core": the libraries and their headers, for find_package(neuronlab).
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/neuronlab)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/neuronlab)

foreach(name base model data training analysis teaching io)
  set_target_properties(neuronlab_${name} PROPERTIES EXPORT_NAME ${name})
  list(APPEND libraries neuronlab_${name})
endforeach()
target_compile_features(neuronlab_base INTERFACE cxx_std_20)
# The linker may keep the user's copy of an inline function, so that copy must round as ours does.
target_compile_options(neuronlab_base INTERFACE
                       "$<INSTALL_INTERFACE:$<$<CXX_COMPILER_ID:GNU,Clang>:-ffp-contract=off>>")

# Qt's objects register the built-in files, which a linker would drop from a static library.
install(TARGETS ${libraries} ${dataset_objects} ${lesson_objects} EXPORT neuronlab
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT core
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/neuronlab COMPONENT core
        INCLUDES DESTINATION ${headers})
install(DIRECTORY ./ DESTINATION ${headers}/core COMPONENT core
        FILES_MATCHING PATTERN *.h PATTERN *-inl.h EXCLUDE)
install(EXPORT neuronlab NAMESPACE neuronlab:: FILE neuronlab-targets.cmake
        DESTINATION ${package} COMPONENT core)

configure_file(neuronlab-config.cmake.in neuronlab-config.cmake @ONLY)
write_basic_package_version_file(neuronlab-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/neuronlab-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/neuronlab-config-version.cmake
        DESTINATION ${package} COMPONENT core)
