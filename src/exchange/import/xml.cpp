#include "exchange/import/xml.hpp"

#include "document/limits.hpp"
#include "document/text.hpp"
#include "exchange/import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

// Follows the tags in the text, so that a deep file is refused before a tree is built for it.
void refuseDeepNesting(const Job& job) {
    std::size_t depth = 0;
    for (std::string_view rest = job.text; takeUntil(rest, '<'), !rest.empty();) {
        const std::string_view end = rest.starts_with("!--")        ? "-->"
                                     : rest.starts_with("![CDATA[") ? "]]>"
                                                                    : "";
        if (!end.empty()) {
            rest.remove_prefix(std::min(rest.find(end), rest.size()));
        } else if (rest[0] == '/') {
            depth -= depth > 0 ? 1 : 0;
        } else if (rest[0] != '!' && rest[0] != '?') {
            std::size_t at = 0;
            for (; at < rest.size() && rest[at] != '>'; ++at) {
                if (rest[at] == '"' || rest[at] == '\'')
                    at = std::min(rest.find(rest[at], at + 1), rest.size() - 1);
            }
            if (at > 0 && rest[at - 1] != '/' && ++depth > doc::deepestNesting)
                refuse(concat("elements are nested more than ", doc::deepestNesting, " deep. Ungroup some"),
                       job.lineAt(job.offsetOf(rest)));
            rest.remove_prefix(at);
        }
    }
}

} // namespace

pugi::xml_node parseXml(Job& job, pugi::xml_document& storage, std::string_view top) {
    constexpr std::ptrdiff_t mostTags = 20'000'000; // Each takes about 64 bytes.
    if (std::ranges::count(job.text, '<') > mostTags) refuse("the file has too many elements. Split it");
    refuseDeepNesting(job);
    const pugi::xml_parse_result result =
        storage.load_buffer(job.text.data(), job.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        refuse(concat("this is not valid XML: ", lowered(result.description()), ". Export it again"),
               job.lineAt(static_cast<std::size_t>(result.offset)));
    const pugi::xml_node root = storage.document_element();
    if (lowered(localName(root)) != top)
        refuse(concat("the top element is ", excerpt(root.name()), ", and should be ", inQuotes(top)),
               job.lineAt(offsetOf(root)));
    return root;
}

std::string_view localName(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

std::size_t offsetOf(pugi::xml_node element) {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0));
}

} // namespace arcline::importer
