# Run with -P. Writes NAME.hpp and NAME.cpp into FOLDER with the bytes of FILES, which are separated by |.
string(REPLACE "|" ";" FILES "${FILES}")
string(REPEAT "[0-9a-f]" 64 row)
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    get_filename_component(name "${file}" NAME)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(${row})" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
    string(APPEND arrays "const unsigned char file${index}[] = {${bytes}};\n")
    string(APPEND entries "    {\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index}}},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(CONFIGURE OUTPUT "${FOLDER}/${NAME}.hpp" CONTENT [[
#pragma once
#include <span>
#include <string_view>
namespace arcline::@NAME@ {
struct File {
    std::string_view name;
    std::string_view bytes;
};
std::span<const File> all();
/// Empty if there is no file of that name.
std::string_view find(std::string_view name);
}
]])
file(WRITE "${FOLDER}/${NAME}.cpp" "#include \"${NAME}.hpp\"
namespace arcline::${NAME} {
namespace {
${arrays}const File files[] = {
${entries}};
}
std::span<const File> all() { return files; }
std::string_view find(std::string_view name) {
    for (const File& file : files) {
        if (file.name == name) return file.bytes;
    }
    return {};
}
}
")
