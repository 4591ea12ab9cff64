# The editor carries its shaders, examples, manual, strings, fonts, icon and notices inside it, so it runs from anywhere.
file(GLOB files CONFIGURE_DEPENDS shaders/*.glsl examples/*.json ../docs/*.md ../docs/tutorials/*.md)
list(APPEND files ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/zh-CN.mo)
list(APPEND files ${ARCLINE_TEXT_FONT} ${ARCLINE_BOLD_FONT} ${ARCLINE_ICON_FONT})
list(APPEND files ${CMAKE_CURRENT_SOURCE_DIR}/icon/arcline.png ${ARCLINE_NOTICES})
string(REPLACE ";" "|" file_list "${files}")

find_program(ARCLINE_MSGFMT msgfmt REQUIRED DOC "gettext's compiler of translations")
add_custom_command(OUTPUT zh-CN.mo
    COMMAND ${ARCLINE_MSGFMT} --check --endianness=little --no-hash -o zh-CN.mo ${CMAKE_CURRENT_SOURCE_DIR}/strings/zh-CN.po
    DEPENDS strings/zh-CN.po
    VERBATIM)

set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_command(OUTPUT embedded.cpp BYPRODUCTS embedded.hpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR} -DFILES=${file_list} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding assets"
    VERBATIM)
add_library(arcline_assets STATIC embedded.cpp)
target_compile_features(arcline_assets PUBLIC cxx_std_20)
set_target_properties(arcline_assets PROPERTIES CXX_EXTENSIONS OFF)
target_include_directories(arcline_assets SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(arcline_generated arcline_assets)
