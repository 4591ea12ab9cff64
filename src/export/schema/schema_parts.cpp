#include "export/schema/schema_parts.hpp"

#include <algorithm>

namespace arcline::exchange::schema {
namespace {

Json wordsOf(Words words) {
    Json list = Json::array();
    for (const std::string_view word : words)
        list.push(Json::of(word));
    return list;
}

Json merged(Json first, Json second) {
    std::ranges::move(second.items, std::back_inserter(first.items));
    return first;
}

} // namespace

Json typed(std::string_view type) {
    return Json::object().add("type", Json::of(type));
}

Json number(const doc::Range& range, std::string_view type) {
    return typed(type)
        .add(range.aboveLowest ? "exclusiveMinimum" : "minimum", Json::of(range.lowest))
        .add("maximum", Json::of(range.highest));
}

Json someText() {
    return typed("string").add("minLength", Json::of(1));
}

Json constant(Json value) {
    return Json::row().add("const", std::move(value));
}

Json oneWordOf(std::span<const doc::Choice> choices) {
    Json keys = Json::array();
    Json helps = Json::array();
    for (const doc::Choice& choice : choices) {
        if (choice.key.empty()) continue;
        keys.push(Json::of(choice.key));
        helps.push(Json::of(choice.help.empty() ? choice.label : choice.help));
    }
    return Json::object().add("enum", std::move(keys)).add("enumDescriptions", std::move(helps));
}

Json oneOf(Json items) {
    items.oneLine = true;
    return typed("array").add("items", std::move(items));
}

Json oneOf(Json items, int fewest, int most) {
    return oneOf(std::move(items)).add("minItems", Json::of(fewest)).add("maxItems", Json::of(most));
}

Json anyOf(std::initializer_list<Json> forms) {
    return Json::object().add("anyOf", {.kind = Json::Kind::Array, .items = forms});
}

Json requiring(Words keys) {
    return Json::row().add("required", wordsOf(keys));
}

Json objectOf(Json properties, Words required) {
    return typed("object")
        .add("required", required.size() == 0 ? Json() : wordsOf(required))
        .add("properties", std::move(properties));
}

Json definition(std::string_view name) {
    return Json::row().add("$ref", Json::of(std::string("#/definitions/").append(name)));
}

Json described(std::string_view description, Json schema) {
    if (schema["$ref"].present()) schema = Json::object().add("allOf", Json::array().push(schema));
    return merged(Json::object().add("description", Json::of(description)), std::move(schema));
}

Json published(std::string_view title, std::string_view description, Json body, Json definitions) {
    Json head = Json::object();
    head.add("$schema", Json::of("http://json-schema.org/draft-07/schema#")).add("title", Json::of(title));
    return merged(std::move(head), described(description, std::move(body)))
        .add("definitions", std::move(definitions));
}

} // namespace arcline::exchange::schema
