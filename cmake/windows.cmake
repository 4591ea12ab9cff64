# Gives the program FILE its icon, manifest and version on Windows. WINDOWED is for one that has no console.
function(arcline_windows_program target file description)
    if(NOT WIN32)
        return()
    endif()
    set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)
    set(resources ${PROJECT_BINARY_DIR}/${file}.rc)
    configure_file(${desktop}/windows.rc.in ${resources} @ONLY)
    set_property(SOURCE ${resources} PROPERTY
        OBJECT_DEPENDS ${desktop}/windows.manifest ${PROJECT_SOURCE_DIR}/assets/icon/arcline.ico)
    target_sources(${target} PRIVATE ${resources})

    set(stack 8388608) # As on Linux, where the limits on nesting are tested.
    if(MSVC)
        target_link_options(${target} PRIVATE /STACK:${stack} /MANIFEST:NO /ENTRY:mainCRTStartup)
    else()
        target_link_options(${target} PRIVATE -static LINKER:--stack,${stack})
    endif()
    if("WINDOWED" IN_LIST ARGN)
        set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
        target_link_libraries(${target} PRIVATE imm32)
    endif()
endfunction()
