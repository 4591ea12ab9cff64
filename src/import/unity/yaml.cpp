// Builds a Json tree from libyaml's events. The only file that includes that library.
#include "import/unity/yaml.hpp"

#include "base/encoding.hpp"
#include "base/file_limits.hpp"
#include "import/job.hpp"

#include <yaml.h>

#include <charconv>
#include <new>

namespace arcline::importer {
namespace {

// Unity may spell a character as two UTF-16 escapes, which YAML forbids.
std::string withSurrogatesJoined(std::string_view rest) {
    const auto takeUnit = [](std::string_view& text, unsigned first) {
        unsigned unit = 0;
        if (text.size() >= 6 && text.starts_with("\\u")) std::from_chars(&text[2], text.data() + 6, unit, 16);
        if (unit < first || unit >= first + 0x400) return std::optional<unsigned>();
        text.remove_prefix(6);
        return std::optional(unit - first);
    };
    std::string joined;
    while (!rest.empty()) {
        if (const std::optional<unsigned> high = takeUnit(rest, 0xD800)) {
            const std::optional<unsigned> low = takeUnit(rest, 0xDC00);
            appendUtf8(low ? 0x10000 + (*high << 10U) + *low : 0xFFFD, joined);
            continue;
        }
        const std::string_view plain = rest.substr(0, rest.find('\\', rest[0] == '\\' ? 2 : 1));
        joined += plain;
        rest.remove_prefix(plain.size());
    }
    return joined;
}

class YamlBuilder {
public:
    YamlBuilder(std::string_view text, int firstLine)
        : text_(withSurrogatesJoined(text)), firstLine_(firstLine) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text_.data()),
                                     text_.size());
    }
    YamlBuilder(const YamlBuilder&) = delete;
    YamlBuilder& operator=(const YamlBuilder&) = delete;
    ~YamlBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    Json run() {
        next(); // The stream's start.
        if (next() != YAML_DOCUMENT_START_EVENT) return {};
        next();
        Json root = value(0);
        next(); // The document's end, unless there is more that belongs to nothing.
        next();
        return root;
    }

private:
    int lineOf(const yaml_mark_t& mark) const { return firstLine_ + static_cast<int>(mark.line); }

    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0)
            refuse(Message("this is not valid YAML: {0}. Save it again in Unity",
                           std::string_view(parser_.problem ? parser_.problem : "")),
                   lineOf(parser_.problem_mark));
        return event_.type;
    }

    // That which begins with the present event.
    Json value(std::size_t depth) {
        Json json{.kind = Json::Kind::String, .line = lineOf(event_.start_mark)};
        if (event_.type == YAML_ALIAS_EVENT)
            refuse(
                "the YAML has aliases, which Unity never writes and which can expand without bound. Save it "
                "again in Unity",
                json.line);
        if (depth > deepestNesting) refuse(describeDeepNesting(), json.line);
        if (++values_ > mostValues / 4)
            refuse("one of its objects is too large to read. Split it", firstLine_);
        if (event_.type == YAML_SCALAR_EVENT) {
            json.text.assign(reinterpret_cast<const char*>(event_.data.scalar.value),
                             event_.data.scalar.length);
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            json.kind = Json::Kind::Array;
            while (next() != YAML_SEQUENCE_END_EVENT)
                json.push(value(depth + 1));
        } else {
            json.kind = Json::Kind::Object;
            while (next() != YAML_MAPPING_END_EVENT) {
                const Json key = value(depth + 1);
                next();
                json.add(key.text, value(depth + 1));
            }
        }
        return json;
    }

    std::string text_;
    int firstLine_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t values_ = 0;
};

} // namespace

Json parseYaml(std::string_view text, int firstLine) {
    return YamlBuilder(text, firstLine).run();
}

} // namespace arcline::importer
