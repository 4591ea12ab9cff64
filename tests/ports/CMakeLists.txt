add_executable(mortar ${PROJECT_SOURCE_DIR}/src/ports/cpp/sample/main.cpp)
target_link_libraries(mortar PRIVATE arcline::arcline)
arcline_compile_options(mortar)

# The tests that need Node.js, dotnet or Godot. `scripts/test --all` installs those and turns this on.
option(ARCLINE_ENGINE_TESTS "Test the players and exports with other languages and engines" OFF)
if(NOT ARCLINE_ENGINE_TESTS)
    return()
endif()

set(ARCLINE_DOTNET dotnet CACHE STRING "The dotnet of SDK 8")
set(environment ARCLINE_BUILD=${PROJECT_BINARY_DIR} ARCLINE_DOTNET=${ARCLINE_DOTNET})
file(GLOB scripts CONFIGURE_DEPENDS */*.test.js)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ports-${name} COMMAND node ${script})
    set_tests_properties(ports-${name} PROPERTIES
        LABELS outside FIXTURES_REQUIRED cases ENVIRONMENT "${environment}" TIMEOUT 900)
endforeach()
