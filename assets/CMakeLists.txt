# The editor carries its shaders, examples, manual, strings, fonts, icon and notices inside it, so it runs from anywhere.
file(GLOB files CONFIGURE_DEPENDS shaders/*.glsl examples/*.json ../docs/*.md ../docs/tutorials/*.md)
list(APPEND files ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/zh-CN.mo)
list(APPEND files ${ARCLINE_TEXT_FONT} ${ARCLINE_BOLD_FONT} ${ARCLINE_ICON_FONT})
list(APPEND files ${CMAKE_CURRENT_SOURCE_DIR}/icon/arcline.png ${ARCLINE_NOTICES})

find_program(ARCLINE_MSGFMT msgfmt REQUIRED DOC "gettext's compiler of translations")
add_custom_command(OUTPUT zh-CN.mo
    COMMAND ${ARCLINE_MSGFMT} --check --endianness=little --no-hash -o zh-CN.mo ${CMAKE_CURRENT_SOURCE_DIR}/strings/zh-CN.po
    DEPENDS strings/zh-CN.po
    VERBATIM)

arcline_embed(arcline_assets embedded ${files})
