// The JSON Schema keywords that both formats' schemas are built from.
#pragma once

#include "base/json.hpp"
#include "document/fields/field.hpp"

#include <initializer_list>

namespace arcline::exchange::schema {

using Words = std::initializer_list<std::string_view>;

Json typed(std::string_view type);
Json number(const doc::Range& range, std::string_view type = "number");
Json someText();
Json constant(Json value);
/// With each choice's help, which Visual Studio Code shows beside it.
Json oneWordOf(std::span<const doc::Choice> choices);
Json oneOf(Json items);
Json oneOf(Json items, int fewest, int most);
Json anyOf(std::initializer_list<Json> forms);
Json requiring(Words keys);
Json objectOf(Json properties, Words required = {});
Json definition(std::string_view name);

/// Puts a description first. In draft 7 nothing counts beside a reference, so one is wrapped.
Json described(std::string_view description, Json schema);
/// The whole file, with its title and the definitions that `body` refers to.
Json published(std::string_view title, std::string_view description, Json body, Json definitions);

} // namespace arcline::exchange::schema
