#include "import/xml.hpp"

#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::importer {
namespace {

// Illustrator keeps styles in entities that the file itself defines, and pugixml expands none.
class Entities {
public:
    explicit Entities(Job& job) : job_(job) {}

    void run() {
        constexpr std::string_view mark = "<!ENTITY";
        std::string_view rest = job_.text;
        for (std::size_t at = 0; (at = rest.find(mark)) != std::string_view::npos;) {
            rest.remove_prefix(at + mark.size());
            const std::string_view name = takeWord(rest);
            skipAny(rest, " \t\n");
            const char quote = take(rest, "\"") ? '"' : take(rest, "'") ? '\'' : '\0';
            if (quote)
                values_.emplace(name, takeUntil(rest, quote));
            else
                job_.skipAt("Entities that are kept in other files", job_.offsetOf(name));
        }
        if (values_.empty()) return;
        std::string text(job_.text.substr(0, job_.offsetOf(rest)));
        expand(rest, 0, text);
        job_.replaceText(std::move(text));
    }

private:
    // Lines keep their numbers, and a quote in a value does not end the attribute that uses it.
    void expand(std::string_view source, std::size_t depth, std::string& text) {
        if (depth > 0 && ((spent_ += 16 + source.size()) > 16 * megabyte || depth > deepestNesting))
            refuse("the file's entities multiply beyond what can be read. Export it again without them");
        const bool markup = depth == 0 || source.find('<') != std::string_view::npos;
        while (!source.empty()) {
            const char c = source[0];
            source.remove_prefix(1);
            std::string_view ahead = source.substr(0, 256);
            if (const auto found = c == '&' ? values_.find(takeUntil(ahead, ';')) : values_.end();
                found != values_.end()) {
                takeUntil(source, ';');
                expand(found->second, depth + 1, text);
            } else if (!markup && (c == '"' || c == '\'')) {
                text += c == '"' ? "&quot;" : "&apos;";
            } else {
                text += depth > 0 && c == '\n' ? ' ' : c;
            }
        }
    }

    Job& job_;
    std::unordered_map<std::string_view, std::string_view> values_;
    std::size_t spent_ = 0;
};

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
            if (at > 0 && rest[at - 1] != '/' && ++depth > deepestNesting)
                refuse(Message("elements are nested more than {0} deep. Ungroup some", deepestNesting),
                       job.lineAt(job.offsetOf(rest)));
            rest.remove_prefix(at);
        }
    }
}

} // namespace

pugi::xml_node parseXml(Job& job, pugi::xml_document& storage, std::string_view top) {
    Entities(job).run();
    constexpr std::ptrdiff_t mostTags = 20'000'000; // Each takes about 64 bytes.
    if (std::ranges::count(job.text, '<') > mostTags) refuse("the file has too many elements. Split it");
    refuseDeepNesting(job);
    const pugi::xml_parse_result result =
        storage.load_buffer(job.text.data(), job.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        refuse(Message("this is not valid XML: {0}. Export it again", lowered(result.description())),
               job.lineAt(static_cast<std::size_t>(result.offset)));
    const pugi::xml_node root = storage.document_element();
    if (lowered(localName(root)) != top)
        refuse(Message("the top element is {0}, and should be {1}", excerpt(root.name()), inQuotes(top)),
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
