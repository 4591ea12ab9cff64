# cmake -B build && cmake --build build && build/mortar
cmake_minimum_required(VERSION 3.21)
project(mortar LANGUAGES CXX)

include(FetchContent)
if(ARCLINE_TARBALL)
    FetchContent_Declare(arcline URL ${ARCLINE_TARBALL})
    FetchContent_MakeAvailable(arcline)
elseif(ARCLINE_GIT_URL)
    FetchContent_Declare(arcline GIT_REPOSITORY ${ARCLINE_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(arcline)
else()
    add_subdirectory(../../../.. arcline)
endif()

add_executable(mortar main.cpp)
target_link_libraries(mortar PRIVATE arcline::arcline)
