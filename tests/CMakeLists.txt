file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(arcline_test_support STATIC ${support})
target_include_directories(arcline_test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arcline_test_support PUBLIC arcline_motion doctest::doctest Threads::Threads)
target_compile_definitions(arcline_test_support
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PRIVATE ARCLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Test code is only glue around the optimised library, and compiles several times as fast like this.
target_compile_options(arcline_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
arcline_compile_options(arcline_test_support)

# The program test-FOLDER from everything in tests/FOLDER.
# Labels: `window` needs Xvfb, `outside` runs other tools; neither runs under the sanitizers.
function(arcline_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "USES;LABELS")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE arcline_test_support ${tests_USES})
    arcline_compile_options(test-${folder})
    add_test(NAME ${folder} COMMAND test-${folder})
    set_tests_properties(${folder} PROPERTIES LABELS "${tests_LABELS}" TIMEOUT 900)
endfunction()

arcline_tests(curves)
arcline_tests(document)
arcline_tests(motion)
arcline_tests(allocation USES arcline_exchange)
arcline_tests(clip USES arcline_exchange)
arcline_tests(checks USES arcline_checks)
arcline_tests(exchange USES arcline_exchange)
arcline_tests(cli USES arcline_cli)
add_dependencies(test-cli arcline_command)
target_compile_definitions(test-cli PRIVATE ARCLINE_PROGRAM="$<TARGET_FILE:arcline_command>")
if(UNIX)
    arcline_tests(library USES arcline LABELS outside)
    target_compile_definitions(test-library PRIVATE ARCLINE_BUILD_DIR="${PROJECT_BINARY_DIR}"
        ARCLINE_CMAKE="${CMAKE_COMMAND}" ARCLINE_COMPILER="${CMAKE_CXX_COMPILER}")
    add_subdirectory(bench)
endif()
