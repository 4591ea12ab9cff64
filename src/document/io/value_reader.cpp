#include "document/io/value_reader.hpp"

#include "base/text.hpp"
#include "document/fields/channel_fields.hpp"
#include "document/fields/choices.hpp"
#include "document/formulas/formula.hpp"
#include "document/formulas/parameter_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace arcline::doc {
namespace {

using Kind = Json::Kind;
using namespace std::string_view_literals;

// Nobody reads more, and each costs a search for the nearest key.
constexpr std::size_t mostWarnings = 1000;

template <class Integer>
bool parseWhole(std::string_view digits, Integer& value, int base = 10) {
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return problem == std::errc() && end == digits.data() + digits.size();
}

} // namespace

Message describeLimit(const Range& range, double value) {
    if (value > range.highest) return Message("must be at most {0}", range.highest);
    return Message(range.aboveLowest ? "must be above {0}" : "must be at least {0}", range.lowest);
}

ValueReader::Step::Step(ValueReader& reader, std::string_view key)
    : path_(reader.path_), length_(path_.size()) {
    path_.append(path_.empty() ? "" : ".").append(key);
}

ValueReader::Step::Step(ValueReader& reader, std::size_t index) : path_(reader.path_), length_(path_.size()) {
    path_ += concat("[", index, "]");
}

Message ValueReader::placed(const Message& cause) const {
    if (path_.empty()) return cause;
    return currentTrack.empty() ? Message("{0}: {1}", path_, cause)
                                : Message("{0} (in {1}): {2}", path_, inQuotes(currentTrack), cause);
}

void ValueReader::fail(const Json& at, const Message& cause) {
    if (!error) error = Failure{placed(cause), at.line};
}

void ValueReader::warnOfKept() {
    if (!error) return;
    warnings.push_back(
        {{Message("{0}. It is kept but has no effect", error->message), error->line}, currentTrack});
    error.reset();
}

bool ValueReader::expect(const Json& json, Kind kind) {
    if (json.is(kind)) return true;
    const bool quoted =
        json.is(Kind::String) && ((kind == Kind::Number && parseNumber(json.text)) ||
                                  (kind == Kind::Bool && (json.text == "true" || json.text == "false")));
    std::string pointed = kind == Kind::Number ? json.text : std::string();
    std::ranges::replace(pointed, ',', '.');
    if (quoted || (json.is(Kind::String) && parseNumber(pointed)))
        fail(json,
             Message(
                 quoted
                     ? "expected {0}, not the text {1}. Remove the quotes"
                     : "expected {0}, not the text {1}. Remove the quotes, and write decimals with a point",
                 describeKind(kind), inQuotes(json.text)));
    else
        fail(json, Message("expected {0}, not {1}", describeKind(kind), describeKind(json.kind)));
    return false;
}

bool ValueReader::require(const Json& object, std::string_view key) {
    if (!object[key].present()) fail(object, Message("{0} is missing. Add it", inQuotes(key)));
    return object[key].present();
}

void ValueReader::keepUnknown(const Json& object, std::span<const std::string_view> known, Extras& extras,
                              std::string_view within) {
    for (const Json& item : object.items) {
        if (std::ranges::find(known, item.key) != known.end()) continue;
        extras.push_back({std::string(within), item});
        if (warnings.size() == mostWarnings)
            warnings.push_back({{"more unknown keys follow, which are kept but not listed", item.line}, {}});
        if (warnings.size() > mostWarnings) continue;
        const Message cause = placed(Message("unknown key {0} is kept but has no effect. Did you mean {1}?",
                                             inQuotes(item.key), inQuotes(nearestWord(item.key, known))));
        warnings.push_back({{cause, item.line}, currentTrack});
    }
}

double ValueReader::number(const Json& json, const Range& range) {
    if (expect(json, Kind::Number) && !range.holds(json.number))
        fail(json, Message("{0} is out of range: it {1}", json.text, describeLimit(range, json.number)));
    return json.number;
}

double ValueReader::amount(const Json& json, const Range& range, const Slot& slot,
                           std::optional<std::size_t> part, bool whole) {
    if (!parameters || !isFormula(json)) return number(json, range);
    if (error) return 0;
    const Expected<double> result = resultOf(json.text, *parameters, range, whole);
    if (!result) {
        fail(json, result.error().message);
        errorIsInFormula = true;
        return 0;
    }
    addFormula(slot.extras, addressOf(slot.info.key, part, slot.index, slot.length), json.text, *result);
    return *result;
}

NamedValues ValueReader::namedValues(const Json& json) {
    NamedValues values;
    if (!expect(json, Kind::Object)) return values;
    for (const Json& value : json.items) {
        const Step step(*this, value.key);
        values[value.key] = number(value, anyNumber);
    }
    return values;
}

std::size_t ValueReader::choice(const Json& json, std::span<const Choice> choices, const Message& otherwise) {
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (!json.text.empty() && choices[i].key == json.text) return i;
    }
    std::vector<Message> allowed;
    for (const Choice& option : choices) {
        if (!option.key.empty()) allowed.push_back(inQuotes(option.key));
    }
    if (!otherwise.empty()) allowed.emplace_back(otherwise);
    const Message found = json.is(Kind::String) ? inQuotes(json.text) : describeKind(json.kind);
    fail(json, Message("expected {0}, not {1}", oneOf(allowed), found));
    return 0;
}

template <class Value>
void ValueReader::member(const Json& object, std::string_view key, Value& value, Extras& extras) {
    if (!object[key].present()) return;
    const Step step(*this, key);
    read(object[key], value, {FieldInfo{key, {}, {}}, extras});
}

Vec3 ValueReader::components(const Json& json, const Slot& slot) {
    Vec3 value(0);
    if (!require(json, "x") || !require(json, "y")) return value;
    for (int axis = 0; axis < 3; ++axis) {
        const std::string_view key = choiceOf(static_cast<Axis>(axis)).key;
        const Step step(*this, key);
        if (json[key].present())
            value[axis] = amount(json[key], slot.info.range, slot, static_cast<std::size_t>(axis));
    }
    return value;
}

Vec3 ValueReader::vector(const Json& json, const Slot& slot, std::string_view within) {
    if (json.is(Kind::Object)) {
        keepUnknown(json, std::array{"x"sv, "y"sv, "z"sv}, slot.extras, within);
        return components(json, slot);
    }
    Vec3 value(0);
    if (!json.is(Kind::Array)) {
        fail(json, Message("expected a vector such as [1, 0, 2.5], not {0}", describeKind(json.kind)));
    } else if (json.items.size() != 2 && json.items.size() != 3) {
        fail(json,
             Message("a vector has 2 or 3 numbers, not {0}. Write it as [1, 0, 2.5]", json.items.size()));
    } else {
        for (std::size_t i = 0; i < json.items.size(); ++i)
            value[static_cast<int>(i)] = amount(json.items[i], slot.info.range, slot, i);
    }
    return value;
}

void ValueReader::read(const Json& json, bool& value, const Slot& /*slot*/) {
    if (expect(json, Kind::Bool)) value = json.flag;
}

void ValueReader::read(const Json& json, int& value, const Slot& slot) {
    const double given = amount(json, slot.info.range, slot, {}, true);
    if (given != std::floor(given)) fail(json, Message("expected a whole number, not {0}", json.text));
    if (!error) value = static_cast<int>(given);
}

void ValueReader::read(const Json& json, std::uint64_t& value, const Slot& slot) {
    if (parameters && isFormula(json)) {
        value = static_cast<std::uint64_t>(amount(json, seedRange, slot, {}, true));
        return;
    }
    if (!expect(json, Kind::Number) || parseWhole(json.text, value)) return;
    if (json.number >= 0 && json.number < 1e15 && json.number == std::floor(json.number))
        value = static_cast<std::uint64_t>(json.number);
    else
        fail(json, Message("expected a whole number from 0 to 2^64 - 1, not {0}", json.text));
}

void ValueReader::read(const Json& json, double& value, const Slot& slot) {
    value = amount(json, slot.info.range, slot);
}

void ValueReader::read(const Json& json, std::string& value, const Slot& /*slot*/) {
    if (expect(json, Kind::String)) value = json.text;
}

void ValueReader::read(const Json& json, Vec3& value, const Slot& slot) {
    value = vector(json, slot, slot.info.key);
}

void ValueReader::read(const Json& json, std::vector<Vec3>& values, const Slot& slot) {
    if (!expect(json, Kind::Array)) return;
    for (const Json& item : json.items) {
        const Step step(*this, values.size());
        values.push_back(vector(item, {slot.info, slot.extras, values.size(), json.items.size()},
                                concat(slot.info.key, values.size())));
    }
}

void ValueReader::read(const Json& json, Size& value, const Slot& slot) {
    value.uniform = !json.is(Kind::Array) && !json.is(Kind::Object);
    if (value.uniform)
        value.value = Vec3(amount(json, slot.info.range, slot));
    else
        read(json, value.value, slot);
}

void ValueReader::read(const Json& json, Color& value, const Slot& /*slot*/) {
    std::uint32_t rgb = 0;
    if (json.text.size() == 7 && json.text[0] == '#' &&
        parseWhole(std::string_view(json.text).substr(1), rgb, 16))
        value = Color{rgb};
    else
        fail(json, "expected a colour such as \"#ff8800\"");
}

void ValueReader::read(const Json& json, Id& value, const Slot& /*slot*/) {
    if (error || !expect(json, Kind::String)) return;
    if (const auto found = trackIds.find(json.text); found != trackIds.end()) {
        value = found->second;
        return;
    }
    std::vector<std::string_view> names;
    names.reserve(trackIds.size());
    for (const auto& [name, id] : trackIds)
        names.push_back(name);
    std::ranges::sort(names);
    fail(json, Message("there is no track named {0}. Did you mean {1}?", inQuotes(json.text),
                       inQuotes(nearestWord(json.text, names))));
}

void ValueReader::read(const Json& json, Time& value, const Slot& slot) {
    if (!json.is(Kind::Object)) {
        value.offset = amount(json, slot.info.range, {{offsetKey(false), {}, {}}, value.extras});
    } else if (require(json, "track")) {
        member(json, "track", value.track, value.extras);
        member(json, "marker", value.marker, value.extras);
        member(json, "offset", value.offset, value.extras);
        keepUnknown(json, std::array{"track"sv, "marker"sv, "offset"sv}, value.extras);
    }
}

void ValueReader::read(const Json& json, Place& value, const Slot& slot) {
    if (!json.is(Kind::Object) || (json["x"].present() && !json["track"].present())) {
        value.offset =
            vector(json, {{offsetKey(false), {}, {}, Unit::None, slot.info.range}, value.extras}, "offset");
    } else if (require(json, "track")) {
        member(json, "track", value.track, value.extras);
        member(json, "offset", value.offset, value.extras);
        keepUnknown(json, std::array{"track"sv, "offset"sv}, value.extras);
    }
}

void ValueReader::read(const Json& json, Facing& value, const Slot& slot) {
    if (json.is(Kind::Array) || json.is(Kind::Object)) {
        value.mode = Facing::Mode::LookAt;
        read(json, value.target, slot);
    } else {
        value.mode =
            static_cast<Facing::Mode>(choice(json, Choices<Facing::Mode>::all, "a place to look at"));
    }
}

void ValueReader::read(const Json& json, Ease& value, const Slot& slot) {
    if (!json.is(Kind::Array) || json.items.size() != 4) {
        value.kind = static_cast<Ease::Kind>(choice(json, Choices<Ease::Kind>::all, "[x1, y1, x2, y2]"));
        return;
    }
    value.kind = Ease::Kind::Bezier;
    for (std::size_t i = 0; i < 4; ++i) {
        const Step step(*this, i);
        value.bezier[i] = amount(json.items[i], i % 2 == 0 ? zeroToOne : anyNumber, slot, i);
    }
}

void ValueReader::read(const Json& json, Join& value, const Slot& /*slot*/) {
    if (json.is(Kind::Bool))
        value = json.flag ? Join::Move : Join::Cut;
    else if (json.text == choiceOf(Join::Turn).key)
        value = Join::Turn;
    else
        fail(json, R"(expected true, false or "turn")");
}

void ValueReader::read(const Json& json, KeyEase& value, const Slot& slot) {
    value.hold = json.text == holdChoice.key;
    if (!value.hold) read(json, value.curve, slot);
}

void ValueReader::read(const Json& json, KeyValue& value, const Slot& slot) {
    if (!json.is(Kind::Array)) {
        value.numbers.x = amount(json, slot.info.range, slot);
    } else if (json.items.size() < 2 || json.items.size() > 4) {
        fail(json, Message("a value is a number or a list of 2 to 4, not of {0}", json.items.size()));
    } else {
        value.width = static_cast<int>(json.items.size());
        for (std::size_t i = 0; i < json.items.size(); ++i)
            value.numbers[static_cast<int>(i)] = amount(json.items[i], slot.info.range, slot, i);
    }
}

} // namespace arcline::doc
