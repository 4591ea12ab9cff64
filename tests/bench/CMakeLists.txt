# arcline-bench, from every file here. Only scripts/bench builds it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(arcline-bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(arcline-bench PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(arcline-bench PRIVATE arcline_checks arcline_exchange)
target_compile_definitions(arcline-bench PRIVATE ARCLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcline_compile_options(arcline-bench)
