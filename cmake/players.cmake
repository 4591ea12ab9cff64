# The editor carries the players inside it, to copy into a game.
set(ports ${PROJECT_SOURCE_DIR}/src/ports)
file(GLOB_RECURSE players CONFIGURE_DEPENDS RELATIVE ${ports}
    ${ports}/godot/addons/* ${ports}/js/src/* ${ports}/js/types/* ${ports}/unity/*)
list(FILTER players EXCLUDE REGEX "\\.uid$") # What Godot's editor leaves.
list(APPEND players js/package.json)
list(JOIN players "\n" lines)
set(listed ${PROJECT_BINARY_DIR}/player_files.txt)
file(CONFIGURE OUTPUT ${listed} CONTENT "${lines}")
list(TRANSFORM players PREPEND ${ports}/)
set(script ${CMAKE_CURRENT_LIST_DIR}/embed_players.cmake)
set(generated ${PROJECT_BINARY_DIR}/player_files.cpp)
add_custom_command(OUTPUT ${generated}
    COMMAND ${CMAKE_COMMAND} -DPORTS=${ports} -DLIST=${listed} -DOUTPUT=${generated} -P ${script}
    DEPENDS ${players} ${listed} ${script}
    COMMENT "Embedding the players"
    VERBATIM)
target_sources(arcline_editor PRIVATE ${generated})
add_custom_target(arcline_players DEPENDS ${generated})
add_dependencies(arcline_generated arcline_players)
add_dependencies(arcline_editor arcline_players)
