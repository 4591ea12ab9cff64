# Run with -P. Writes OUTPUT, which defines editor::playerFiles() with the files that LIST names within the folder PORTS.
file(STRINGS ${LIST} files)
string(REPEAT "[0-9a-f]" 64 row)
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS files)
    string(REGEX MATCH "^([a-z]+)/(addons/arcline/)?(.+)$" ignored ${file})
    string(APPEND entries "    {\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_3}\", {file${index}, sizeof file${index} - 1}},\n")
    file(READ ${PORTS}/${file} hex HEX)
    string(REGEX REPLACE "(${row})" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
    string(APPEND arrays "const char file${index}[] = \"${bytes}\";\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"editor/games/player_files.hpp\"
namespace arcline::editor {
namespace {
${arrays}const PlayerFile files[] = {
${entries}};
}
std::span<const PlayerFile> playerFiles() { return files; }
}
")
