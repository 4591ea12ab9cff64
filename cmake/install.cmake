# What find_package(arcline) finds.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library) # `--component library` leaves out the programs.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/arcline)

install(TARGETS arcline arcline_curves arcline_document arcline_motion arcline_clip EXPORT arcline)
install(DIRECTORY include/arcline TYPE INCLUDE)
install(EXPORT arcline NAMESPACE arcline:: FILE arcline-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(arcline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/arcline-config.cmake ${PROJECT_BINARY_DIR}/arcline-config-version.cmake
    DESTINATION ${package_folder})
