#include "base/json.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace arcline {
namespace {

using Kind = Json::Kind;

void printString(std::string_view text, std::string& out) {
    out += '"';
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (c == '\n')
            out += "\\n";
        else if (c == '\t')
            out += "\\t";
        else if (byte < 0x20)
            out += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
        else
            out += c;
    }
    out += '"';
}

bool isContainer(const Json& value) {
    return value.is(Kind::Array) || value.is(Kind::Object);
}

void print(const Json& value, std::size_t depth, bool oneLine, std::string& out) {
    switch (value.kind) {
    case Kind::Absent:
    case Kind::Null: out += "null"; return;
    case Kind::Bool: out += value.flag ? "true" : "false"; return;
    case Kind::Number:
        out += !value.text.empty()           ? value.text
               : std::isfinite(value.number) ? exactNumber(value.number)
                                             : "null";
        return;
    case Kind::String: printString(value.text, out); return;
    case Kind::Array:
    case Kind::Object: break;
    }
    const bool isObject = value.is(Kind::Object);
    oneLine = oneLine || value.oneLine || value.items.empty() ||
              (!isObject && std::ranges::none_of(value.items, isContainer));
    out += isObject ? '{' : '[';
    for (const Json& item : value.items) {
        if (&item != value.items.data()) out += oneLine ? ", " : ",";
        if (!oneLine) out.append("\n").append(2 * (depth + 1), ' ');
        if (isObject) {
            printString(item.key, out);
            out += ": ";
        }
        print(item, depth + 1, oneLine, out);
    }
    if (!oneLine) out.append("\n").append(2 * depth, ' ');
    out += isObject ? '}' : ']';
}

} // namespace

Json Json::of(const glm::dvec3& value) {
    return {.kind = Kind::Array, .items = {of(value.x), of(value.y), of(value.z)}};
}

const Json& Json::operator[](std::string_view name) const {
    static const Json absent;
    if (!is(Kind::Object)) return absent;
    const auto found = std::ranges::find(items, name, &Json::key);
    return found == items.end() ? absent : *found;
}

Json& Json::add(std::string_view name, Json value) {
    if (!value.present()) return *this;
    value.key = name;
    items.push_back(std::move(value));
    return *this;
}

Json& Json::push(Json value) {
    value.key.clear();
    items.push_back(std::move(value));
    return *this;
}

bool Json::operator==(const Json& other) const {
    if (kind != other.kind || flag != other.flag || number != other.number) return false;
    const bool bothSpelt = !is(Kind::Number) || (!text.empty() && !other.text.empty());
    if (bothSpelt && text != other.text) return false;
    return std::ranges::equal(items, other.items,
                              [](const Json& a, const Json& b) { return a.key == b.key && a == b; });
}

std::string printJson(const Json& value) {
    std::string out;
    print(value, 0, false, out);
    out += '\n';
    return out;
}

std::string printJsonLine(const Json& value) {
    std::string out;
    if (value.present()) print(value, 0, true, out);
    return out;
}

Message describeKind(Kind kind) {
    switch (kind) {
    case Kind::Absent: return "nothing";
    case Kind::Null: return "null";
    case Kind::Bool: return "true or false";
    case Kind::Number: return "a number";
    case Kind::String: return "text";
    case Kind::Array: return "a list";
    case Kind::Object: return "an object";
    }
    return {};
}

} // namespace arcline
