#include "base/message.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"

#include <vector>

namespace arcline {

struct Message::Node {
    enum class Kind { Verbatim, Formatted, Joined };
    Kind kind;
    std::string english;
    std::string key{};            // The format that a catalogue knows it by: of two, the singular.
    std::vector<Message> parts{}; // The arguments, or what is joined.
};

namespace {

template <class Spell>
std::string filledIn(std::string_view format, std::span<const Message> arguments, Spell spell) {
    std::string text;
    for (std::size_t at = 0; at < format.size(); ++at) {
        const bool braced = format[at] == '{' && at + 2 < format.size() && format[at + 2] == '}';
        const auto index = braced ? static_cast<std::size_t>(format[at + 1] - '0') : arguments.size();
        if (index < arguments.size()) {
            text += spell(arguments[index]);
            at += 2;
        } else {
            text += format[at];
        }
    }
    return text;
}

Message listWith(const char* format, std::span<const Message> items) {
    if (items.size() < 2) return items.empty() ? Message() : items.front();
    return Message(format, Message::joined(items.first(items.size() - 1), ", "), items.back());
}

std::vector<Message> eachVerbatim(std::span<const std::string> texts) {
    std::vector<Message> messages;
    for (const std::string& text : texts)
        messages.push_back(Message::verbatim(text));
    return messages;
}

} // namespace

Message::Message(std::string_view words) : Message(words.empty() ? Message() : formatted(words, words, {})) {}

Message Message::formatted(std::string_view key, std::string_view format,
                           std::initializer_list<Message> arguments) {
    Node node{Node::Kind::Formatted, {}, std::string(key), arguments};
    node.english = filledIn(format, node.parts, [](const Message& part) { return part.english(); });
    Message message;
    message.node_ = std::make_shared<const Node>(std::move(node));
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.node_ = std::make_shared<const Node>(Node{Node::Kind::Verbatim, std::string(text)});
    return message;
}

Message Message::rounded(double number) {
    return verbatim(roundedNumber(number));
}

Message Message::joined(std::span<const Message> parts, const Message& between) {
    Node node{Node::Kind::Joined, {}};
    for (const Message& part : parts) {
        if (part.empty()) continue;
        if (!node.parts.empty()) node.parts.push_back(between);
        node.parts.push_back(part);
    }
    for (const Message& part : node.parts)
        node.english += part.english();
    Message message;
    message.node_ = std::make_shared<const Node>(std::move(node));
    return message;
}

const std::string& Message::english() const noexcept {
    static const std::string nothing;
    return node_ ? node_->english : nothing;
}

std::string Message::in(Translator& language) const {
    if (!node_ || node_->kind == Node::Kind::Verbatim) return english();
    const auto spell = [&](const Message& part) { return part.in(language); };
    if (node_->kind == Node::Kind::Formatted)
        return filledIn(language.lookUp(node_->key), node_->parts, spell);
    std::string text;
    for (const Message& part : node_->parts)
        text += spell(part);
    return text;
}

bool Message::hasFormat(std::string_view format) const noexcept {
    return node_ && node_->key == format;
}

Message Message::asSentence() const {
    if (empty()) return {};
    Message sentence = english().ends_with('.') || english().ends_with('?') ? *this : Message("{0}.", *this);
    // Only in English: a translation may begin with a name or a key, which has to stay as it is.
    Node node = *sentence.node_;
    if (char& first = node.english.front(); first >= 'a' && first <= 'z')
        first = static_cast<char>(first - 'a' + 'A');
    sentence.node_ = std::make_shared<const Node>(std::move(node));
    return sentence;
}

Message Message::asClause() const {
    return hasFormat("{0}.") ? node_->parts.front() : *this;
}

Message inQuotes(std::string_view text) {
    std::string escaped;
    for (const char32_t code : codePoints(text)) {
        if (code >= 0x20)
            appendUtf8(code, escaped);
        else
            escaped += {'\\', 'x', "01"[code / 16], "0123456789abcdef"[code % 16]};
    }
    return Message("\"{0}\"", escaped);
}

Message allOf(std::span<const Message> items) {
    return listWith("{0} and {1}", items);
}

Message oneOf(std::span<const Message> items) {
    return listWith("{0} or {1}", items);
}

Message allOf(std::span<const std::string> items) {
    return allOf(eachVerbatim(items));
}

Message oneOf(std::span<const std::string> items) {
    return oneOf(eachVerbatim(items));
}

} // namespace arcline
