include(${CMAKE_CURRENT_LIST_DIR}/batches.cmake)

# Our own compiler settings. They are private, so a game that links the library keeps its own.
function(arcline_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${ARCLINE_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${ARCLINE_WERROR}>:-Werror>
            # In a batch, one file's private names would count as shadowed by the next file's locals.
            $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wshadow=local -Wno-subobject-linkage>)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>)
    endif()
    if(ARCLINE_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC ${sanitizers})
    elseif(ARCLINE_SANITIZE_THREADS)
        target_compile_options(${target} PRIVATE -fsanitize=thread)
        target_link_options(${target} PUBLIC -fsanitize=thread)
    endif()
endfunction()

# Makes building `target` fail if a file in `folder` includes anything of src/ but the folders and headers named after it.
function(arcline_check_includes target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch]pp)
    string(MAKE_C_IDENTIFIER ${folder} stamp)
    set(stamp ${PROJECT_BINARY_DIR}/CMakeFiles/${stamp}.checked)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    list(JOIN ARGN "|" allowed)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDER=${folder} -DALLOWED=${allowed} -DSTAMP=${stamp}
            -P ${script}
        DEPENDS ${files} ${script}
        COMMENT "Checking what ${folder} includes"
        VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# The static library arcline_NAME from everything in src/NAME but its main.cpp.
# Of src/ it may include the layers that it USES, whatever those may include, and the single HEADERS.
# GLUE is for code with no hot loops, which compiles far sooner when only lightly optimised.
function(arcline_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "GLUE" "" "USES;PRIVATE_USES;HEADERS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    arcline_batch(sources ${name} ${PROJECT_SOURCE_DIR}/src)
    add_library(arcline_${name} STATIC ${sources})
    target_include_directories(arcline_${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_include_directories(arcline_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(arcline_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE_USES})
    set_target_properties(arcline_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # Position-independent code otherwise stops GCC from inlining within a file.
        target_compile_options(arcline_${name} PRIVATE -fno-semantic-interposition)
    endif()
    if(layer_GLUE AND NOT MSVC)
        target_compile_options(arcline_${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Og>)
    endif()
    arcline_compile_options(arcline_${name})

    set(allowed ${name} ${layer_HEADERS})
    foreach(used IN LISTS layer_USES layer_PRIVATE_USES)
        if(TARGET ${used})
            get_property(theirs TARGET ${used} PROPERTY ARCLINE_MAY_INCLUDE)
            list(APPEND allowed ${theirs})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(TARGET arcline_${name} PROPERTY ARCLINE_MAY_INCLUDE ${allowed})
    arcline_check_includes(arcline_${name} src/${name} ${allowed})
endfunction()

# A library that holds the bytes of the files named after `name`, which is its header's and its namespace's.
function(arcline_embed target name)
    string(REPLACE ";" "|" file_list "${ARGN}")
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    add_custom_command(OUTPUT ${name}.cpp BYPRODUCTS ${name}.hpp
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR} -DFILES=${file_list} -P ${script}
        DEPENDS ${ARGN} ${script}
        COMMENT "Embedding ${name}"
        VERBATIM)
    add_library(${target} STATIC ${name}.cpp)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(arcline_generated ${target})
endfunction()

# The program FILE from src/LAYER/main.cpp.
function(arcline_program target file layer)
    add_executable(${target} ${PROJECT_SOURCE_DIR}/src/${layer}/main.cpp)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE arcline_${layer})
    target_compile_definitions(arcline_${layer} PRIVATE ARCLINE_VERSION="${PROJECT_VERSION}")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file})
    arcline_compile_options(${target})
    install(TARGETS ${target} COMPONENT application)
endfunction()
