#include "export/page/page_script.hpp"

#include "base/text.hpp"

#include <page_files.hpp>

#include <algorithm>
#include <vector>

namespace arcline::exchange {
namespace {

std::string_view textBetween(std::string_view text, std::string_view opening, std::string_view closing) {
    text.remove_prefix(text.rfind(opening) + opening.size());
    return text.substr(0, text.find(closing));
}

// Knows only what our modules use: imports of names, and exports of declarations and of names.
std::string wrappedModule(const std::string& name, std::vector<std::string>& wanted) {
    std::string body;
    std::string exported;
    for (std::string_view rest = page_files::find(name); !rest.empty();) {
        const std::size_t length = rest.find('\n', rest.starts_with("import ") ? rest.find(';') : 0);
        std::string_view line = rest.substr(0, length);
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with("import ")) {
            const std::string file(textBetween(line, "/", "\""));
            const std::string_view names = trimmed(textBetween(line, "{", "}"));
            body += concat("let ", names.substr(0, names.find_last_not_of(',') + 1), "; link(\"", file,
                           "\", (found) => ({", names, "} = found));\n");
            if (std::ranges::count(wanted, file) == 0) wanted.push_back(file);
        } else if (line.starts_with("export {")) {
            exported += concat(textBetween(line, "{", "}"), ",");
        } else if (line.starts_with("export ")) {
            line.remove_prefix(std::string_view("export ").size());
            const std::string_view named =
                line.substr(line.find(' ', line.starts_with("async ") ? 6 : 0) + 1);
            exported += concat(named.substr(0, named.find_first_of(" (")), ",");
            body += concat(line, "\n");
        } else {
            body += concat(line, "\n");
        }
    }
    return concat("modules[\"", name, "\"] = () => {\n", body, "return {", exported, "};\n};\n");
}

} // namespace

std::string bundledScript(const std::string& entry) {
    std::string script = concat("\"use strict\";\n", page_files::find("link.js"));
    std::vector<std::string> wanted{entry};
    for (std::size_t i = 0; i < wanted.size(); ++i)
        script += wrappedModule(std::string(wanted[i]), wanted);
    return concat(script, "link(\"", entry, "\", () => {});");
}

} // namespace arcline::exchange
