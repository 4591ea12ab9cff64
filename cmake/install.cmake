# The component `library` is what find_package(arcline) finds. `application` is the programs and their files.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/arcline)

install(TARGETS arcline arcline_base arcline_curves arcline_document arcline_motion arcline_clip EXPORT arcline)
install(DIRECTORY include/arcline TYPE INCLUDE)
install(EXPORT arcline NAMESPACE arcline:: FILE arcline-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(arcline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/arcline-config.cmake ${PROJECT_BINARY_DIR}/arcline-config-version.cmake
    DESTINATION ${package_folder})

if(NOT ARCLINE_CLI AND NOT ARCLINE_EDITOR)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)
set(ARCLINE_INSTALL_DATADIR ${CMAKE_INSTALL_DATADIR}/arcline CACHE STRING "For the examples, schemas and players")
install(DIRECTORY assets/examples assets/level assets/schemas DESTINATION ${ARCLINE_INSTALL_DATADIR})
install(DIRECTORY src/ports/godot src/ports/js src/ports/unity DESTINATION ${ARCLINE_INSTALL_DATADIR}/players
    PATTERN .godot EXCLUDE PATTERN node_modules EXCLUDE)
install(FILES README.md ${ARCLINE_NOTICES} TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(ARCLINE_EDITOR AND UNIX AND NOT APPLE)
    install(FILES assets/desktop/arcline-editor.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES assets/icon/arcline.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    install(FILES assets/icon/arcline.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/128x128/apps)
endif()
