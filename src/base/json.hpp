// A JSON tree that keeps what a general one drops: key order, the line of each value, and the digits of
// numbers, so that a game's 64-bit ids survive a save.
#pragma once

#include "base/expected.hpp"

#include <glm/vec3.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace arcline {

struct Json {
    enum class Kind : char { Absent, Null, Bool, Number, String, Array, Object };

    Kind kind = Kind::Absent;
    bool flag = false;    ///< A bool's value.
    bool oneLine = false; ///< Printed without line breaks, whatever it holds.
    int line = 0;
    double number = 0;
    std::string text{};        ///< A string's value, or a number's digits as they were read.
    std::string key{};         ///< Set on the members of an object.
    std::vector<Json> items{}; ///< An array's elements or an object's members.

    static Json object() { return {.kind = Kind::Object}; }
    /// An object that prints on one line.
    static Json row() { return {.kind = Kind::Object, .oneLine = true}; }
    static Json array() { return {.kind = Kind::Array}; }
    static Json null() { return {.kind = Kind::Null}; }
    static Json boolean(bool value) { return {.kind = Kind::Bool, .flag = value}; }
    static Json of(double value) { return {.kind = Kind::Number, .number = value}; }
    static Json of(std::string_view value) { return {.kind = Kind::String, .text = std::string(value)}; }
    static Json of(const glm::dvec3& value);

    bool is(Kind other) const { return kind == other; }
    bool present() const { return kind != Kind::Absent; }
    /// An object's member; an absent value if there is none.
    const Json& operator[](std::string_view name) const;

    /// Appends a member to an object, unless the value is absent.
    Json& add(std::string_view name, Json value);
    /// Appends an element to an array.
    Json& push(Json value);

    /// Ignores lines and layout.
    bool operator==(const Json& other) const;
};

/// Strict JSON in UTF-8, or UTF-16 with a byte order mark. A repeated key is an error.
/// The error's message gives the cause alone, and its line the place.
Expected<Json> parseJson(std::string_view bytes);

/// Indented by two spaces, with a final line break. Lists of plain values stay on one line.
std::string printJson(const Json& value);
/// On one line; empty for an absent value.
std::string printJsonLine(const Json& value);

/// "a number", "a list", for messages.
Message describeKind(Json::Kind kind);

} // namespace arcline
