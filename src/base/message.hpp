// Text for people, which stays a format and its arguments until it is shown in some language.
#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace arcline {

/// Immutable, and cheap to copy. A `std::string` does not convert to one, since finished text cannot be
/// translated.
class Message {
public:
    /// Gives the format to use for an English one.
    class Translator {
    public:
        virtual std::string_view lookUp(std::string_view format) = 0;

    protected:
        ~Translator() = default;
    };

    Message() = default;
    Message(const char* words) : Message(std::string_view(words)) {} // NOLINT(google-explicit-constructor)
    /// For words that come from a table, such as a field's label.
    explicit Message(std::string_view words);
    /// The arguments take the places {0} to {9}. Messages and string literals are translated in turn. Other
    /// strings are the user's own and stay as they are, and fractions are rounded for reading.
    template <class First, class... Rest>
    explicit Message(const char* format, const First& first, const Rest&... rest)
        : Message(formatted(format, format, {argument(first), argument(rest)...})) {}

    /// With `count` as {0}.
    template <class... Rest>
    static Message plural(const char* one, const char* many, std::size_t count, const Rest&... rest) {
        return formatted(one, count == 1 ? one : many, {argument(count), argument(rest)...});
    }
    /// The user's own text, a library's, or numbers: the same in every language.
    static Message verbatim(std::string_view text);
    /// Those that are not empty, with `between` between them.
    static Message joined(std::span<const Message> parts, const Message& between);
    static Message joined(std::initializer_list<Message> parts, const Message& between) {
        return joined(std::span(parts.begin(), parts.size()), between);
    }

    const std::string& english() const noexcept;
    std::string in(Translator& language) const;
    bool empty() const noexcept { return english().empty(); }
    bool hasFormat(std::string_view format) const noexcept;

    /// With a capital and a full stop.
    Message asSentence() const;
    /// Without the full stop that "{0}." has given it.
    Message asClause() const;

    bool operator==(const Message& other) const noexcept { return english() == other.english(); }
    template <class Text>
        requires std::is_convertible_v<const Text&, std::string_view>
    bool operator==(const Text& text) const noexcept {
        return english() == std::string_view(text);
    }

private:
    struct Node;
    static Message formatted(std::string_view key, std::string_view format,
                             std::initializer_list<Message> arguments);
    static Message rounded(double number);
    template <class Value>
    static Message argument(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>)
            return rounded(value);
        else if constexpr (std::is_integral_v<Value>)
            return verbatim(std::to_string(value));
        else if constexpr (std::is_convertible_v<const Value&, Message>)
            return value;
        else
            return verbatim(value);
    }

    std::shared_ptr<const Node> node_;
};

/// The user's text in quotes; control characters show as escapes.
Message inQuotes(std::string_view text);
/// "a, b and c".
Message allOf(std::span<const Message> items);
/// "a, b or c".
Message oneOf(std::span<const Message> items);
/// The same for the user's own text.
Message allOf(std::span<const std::string> items);
Message oneOf(std::span<const std::string> items);

} // namespace arcline
