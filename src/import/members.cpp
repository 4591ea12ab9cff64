#include "import/members.hpp"

#include "base/text.hpp"
#include "import/job.hpp"

namespace arcline::importer {
namespace {

bool isBlank(const Json& value) {
    return !value.present() || value.is(Json::Kind::Null) ||
           (value.is(Json::Kind::String) && value.text.empty());
}

[[noreturn]] void refuseKind(const Json& value, std::string_view key, Json::Kind wanted) {
    refuse(Message("{0} should be {1}, but is {2}", excerpt(key), describeKind(wanted),
                   value.is(Json::Kind::String) ? excerpt(value.text) : describeKind(value.kind)),
           value.line);
}

double amountIn(const Json& value, std::string_view key, double otherwise) {
    if (isBlank(value)) return otherwise;
    if (value.is(Json::Kind::Number)) return value.number;
    const std::optional<double> number = parseNumber(value.text);
    if (!number) refuseKind(value, key, Json::Kind::Number);
    return *number;
}

} // namespace

double amountOf(const Json& object, std::string_view key, double otherwise) {
    return amountIn(object[key], key, otherwise);
}

bool isSet(const Json& object, std::string_view key, bool otherwise) {
    const Json& value = object[key];
    if (value.is(Json::Kind::Bool)) return value.flag;
    if (value.text == "true" || value.text == "false") return value.text == "true";
    return amountIn(value, key, otherwise ? 1 : 0) != 0;
}

Vec3 xyzOf(const Json& object, const Vec3& otherwise) {
    if (!isBlank(object) && !object.is(Json::Kind::Object))
        refuseKind(object, object.key.empty() ? "x, y" : object.key, Json::Kind::Object);
    return {amountOf(object, "x", otherwise.x), amountOf(object, "y", otherwise.y),
            amountOf(object, "z", otherwise.z)};
}

Vec2 pairOf(const Json& list) {
    if (isBlank(list)) return Vec2(0);
    if (list.items.size() != 2) refuse(Message("{0} should hold two numbers", excerpt(list.key)), list.line);
    return {amountIn(list.items[0], list.key, 0), amountIn(list.items[1], list.key, 0)};
}

const std::vector<Json>& itemsOf(const Json& object, std::string_view key) {
    const Json& list = object[key];
    if (!isBlank(list) && !list.is(Json::Kind::Array)) refuseKind(list, key, Json::Kind::Array);
    return list.items;
}

} // namespace arcline::importer
