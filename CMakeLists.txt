cmake_minimum_required(VERSION 3.21)
project(arcline VERSION 0.1.0 LANGUAGES C CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

# A game that adds this folder gets only the library.
option(ARCLINE_CLI "Build the arcline command" ${PROJECT_IS_TOP_LEVEL})
option(ARCLINE_EDITOR "Build the editor" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(ARCLINE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} "ARCLINE_CLI" OFF)
option(ARCLINE_WERROR "Treat warnings as errors" OFF)
option(ARCLINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    find_program(CCACHE_PROGRAM ccache)
    if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
    endif()
endif()

include(cmake/layers.cmake)
add_custom_target(arcline_generated) # The sources that tools need before anything is compiled.
include(third_party/dependencies.cmake)

# Each folder of src/ is one target, and may use only those named here.
arcline_layer(curves USES glm::glm)
arcline_layer(document USES glm::glm PRIVATE_USES $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
arcline_layer(motion USES arcline_curves arcline_document)
arcline_layer(clip USES arcline_motion)

add_library(arcline INTERFACE)
add_library(arcline::arcline ALIAS arcline)
target_link_libraries(arcline INTERFACE arcline_clip)

if(ARCLINE_CLI OR ARCLINE_EDITOR)
    arcline_layer(checks USES arcline_motion)
    arcline_layer(exchange USES arcline_clip)
endif()
if(ARCLINE_CLI)
    arcline_layer(cli USES arcline_checks arcline_exchange PRIVATE_USES CLI11::CLI11)
    arcline_program(arcline_command arcline cli)
endif()
if(ARCLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/install.cmake)
