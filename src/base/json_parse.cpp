// Builds a Json tree from nlohmann's parser events. The only file that includes that library.
#include "base/encoding.hpp"
#include "base/file_limits.hpp"
#include "base/json.hpp"
#include "base/json_size.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace arcline {
namespace {

// Tells the builder how far the parser has read, which its events do not.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
};

// No line of valid JSON begins like these, and whatever else the parser trips over is likely their doing.
Failure conflictMarkerOr(const Failure& otherwise, std::string_view text) {
    for (int line = 1; !text.empty(); ++line) {
        for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>", ">>>> ORIGINAL"}) {
            if (text.starts_with(marker))
                return Failure{"this is a merge conflict marker. Resolve the conflict in a text editor",
                               line};
        }
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return otherwise;
}

bool followsComma(std::string_view text, std::size_t offset) {
    return offset < text.size() && (text[offset] == ']' || text[offset] == '}') &&
           trimmed(text.substr(0, offset)).ends_with(',');
}

// The usual slips of people who edit JSON by hand, in their words; otherwise the parser's own.
Message explain(std::string_view text, std::size_t offset, std::string_view what) {
    if (trimmed(text).empty()) return "the file is empty";
    const auto says = [&](std::string_view part) { return what.find(part) != std::string_view::npos; };
    if (says("number overflow")) return "a number is too large";
    if (offset >= text.size())
        return "the file ends too soon. Close every quote and bracket, or restore the whole file";
    if (says("UTF-8")) return "the text is not UTF-8. Save the file again with the encoding UTF-8";
    const char found = text[offset];
    const auto foundOneOf = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](auto mark) { return text.substr(offset).starts_with(mark); });
    };
    if (foundOneOf({"“", "”", "‘", "’"})) return "this is a curly quote. Type a straight one: \"";
    if (foundOneOf({"，", "：", "［", "］", "｛", "｝", "。", "\u3000"}))
        return "this is a full-width mark or space. Type it again with the keyboard set to English";
    if (foundOneOf({"\u00A0", "\u200B", "\uFEFF"}))
        return "there is an invisible character here. Type this line's spaces again";
    if (says("control character")) return "text runs past the end of its line. Close its quotes";
    if (found == '/' || found == '#')
        return "JSON has no comments. Remove it, or keep the note under \"data\"";
    if (found == '\'') return "JSON needs double quotes, not single ones";
    if (followsComma(text, offset))
        return Message("there is a comma before the closing {0}. Remove it", std::string(1, found));
    if (says("object key"))
        return found >= '0' && found <= '9'
                   ? "a key in double quotes is expected here. Write decimals with a point, as in 1.5"
                   : "a key in double quotes is expected here";
    if (says("expected '}'") || says("expected ']'"))
        return "a comma or a closing bracket is missing before this";
    if (says("after backslash")) return "a backslash in text starts an escape. Write paths with /";
    if (found == '.' || found == '+') return "a number must start with a digit or a minus, as in 0.5";
    if (foundOneOf({"True", "TRUE", "False", "FALSE"})) return "true and false are written in small letters";
    if (says("invalid literal"))
        return "this is not a JSON value. Put text in double quotes, and write numbers in digits";
    const std::size_t cause = what.find(" - ");
    const std::string_view detail = cause == std::string_view::npos ? what : what.substr(cause + 3);
    return Message("this is not valid JSON: {0}", detail.substr(0, detail.find("; last read")));
}

class Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(std::string_view text) : text_(text), reached_(text.data()), counted_(text.data()) {}

    Expected<Json> run() {
        const Cursor first{text_.data(), &reached_};
        const Cursor last{text_.data() + text_.size(), &reached_};
        if (!nlohmann::json::sax_parse(first, last, this)) return conflictMarkerOr(error_, text_);
        return std::move(root_);
    }

    bool null() override { return place(Json::null()); }
    bool boolean(bool value) override { return place(Json::boolean(value)); }
    bool number_integer(number_integer_t value) override {
        return placeNumber(static_cast<double>(value), std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return placeNumber(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(number_float_t value, const string_t& digits) override {
        std::string spelt = digits;
        std::ranges::replace(spelt, ',', '.'); // The parser puts in the C locale's decimal mark.
        return placeNumber(value, std::move(spelt));
    }
    bool string(string_t& value) override { return place(Json::of(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return keysAreUnique(*open_.back()) && end_array(); }
    bool end_array() override {
        std::vector<Json>& items = open_.back()->items;
        if (items.size() < 1000) items.shrink_to_fit();
        open_.pop_back();
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        const std::size_t offset = position == 0 ? 0 : position - 1;
        error_ = {explain(text_, offset, error.what()), line()};
        if (followsComma(text_, offset)) {
            const std::size_t comma = text_.rfind(',', offset);
            error_.line -= static_cast<int>(std::ranges::count(text_.substr(comma, offset - comma), '\n'));
        }
        return false;
    }

private:
    // The last character read is left out: after a number it is already the next one, perhaps a line break.
    int line() {
        if (reached_ > counted_) {
            line_ += static_cast<int>(std::count(counted_, reached_ - 1, '\n'));
            counted_ = reached_ - 1;
        }
        return line_;
    }

    bool placeNumber(double value, std::string digits) {
        return place({.kind = Json::Kind::Number, .number = value, .text = std::move(digits)});
    }

    bool place(Json value) {
        value.line = line();
        if (open_.empty())
            root_ = std::move(value);
        else if (open_.back()->is(Json::Kind::Object))
            open_.back()->add(key_, std::move(value));
        else
            open_.back()->push(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (open_.size() == deepestNesting) {
            error_ = {describeDeepNesting(), line()};
            return false;
        }
        place(std::move(container));
        open_.push_back(open_.empty() ? &root_ : &open_.back()->items.back());
        // Most lists are vectors, which then take one allocation with no room to spare.
        if (open_.back()->is(Json::Kind::Array)) open_.back()->items.reserve(3);
        return true;
    }

    bool keysAreUnique(const Json& object) {
        members_.clear();
        for (const Json& member : object.items)
            members_.push_back(&member);
        std::ranges::sort(members_, [](const Json* a, const Json* b) {
            return a->key != b->key ? a->key < b->key : a < b;
        });
        const auto twin = std::ranges::adjacent_find(members_, {}, &Json::key);
        if (twin == members_.end()) return true;
        error_ = {Message("duplicate key {0}, first given on line {1}. Remove one of the two",
                          inQuotes((*twin)->key), (*twin)->line),
                  twin[1]->line};
        return false;
    }

    std::string_view text_;
    const char* reached_;
    const char* counted_;
    int line_ = 1;
    Json root_;
    std::vector<Json*> open_;
    std::vector<const Json*> members_;
    std::string key_;
    Failure error_;
};

} // namespace

Expected<Json> parseJson(std::string_view bytes) {
    std::string storage;
    const Expected<std::string_view> text = decodeText(bytes, storage);
    if (!text) return text.error();
    if (const auto fits = checkSize(*text); !fits) return fits.error();
    return Builder(*text).run();
}

} // namespace arcline
