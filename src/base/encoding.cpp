#include "base/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace arcline {
namespace {

Expected<std::string> decodeUtf16(std::string_view bytes, bool bigEndian) {
    const Failure damaged{"the file is damaged UTF-16 text. Save it again with the encoding UTF-8"};
    if (bytes.size() % 2 != 0) return damaged;
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t at = 0; at < bytes.size(); ++at)
        units[at / 2] |= static_cast<char16_t>(static_cast<unsigned char>(bytes[at])
                                               << ((at % 2 == 0) == bigEndian ? 8U : 0U));
    try {
        std::string text;
        ::utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        return text;
    } catch (const ::utf8::exception&) {
        return damaged;
    }
}

} // namespace

Expected<std::string_view> decodeText(std::string_view bytes, std::string& storage) {
    const bool bigEndian = bytes.starts_with("\xFE\xFF");
    std::string_view text = bytes;
    if (bigEndian || bytes.starts_with("\xFF\xFE")) {
        Expected<std::string> decoded = decodeUtf16(bytes.substr(2), bigEndian);
        if (!decoded) return decoded.error();
        text = storage = std::move(*decoded);
    }
    // A tool that takes the mark for text keeps it, and may add its own.
    while (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    // Parsers take a zero byte for the end, which would drop the rest unseen.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        const auto line = 1 + std::ranges::count(text.substr(0, zero), '\n');
        return Failure{
            "this is not text: it holds a zero byte. If it is text, save it with the encoding UTF-8",
            static_cast<int>(line)};
    }
    return text;
}

Expected<std::string> decodeText(std::string_view bytes) {
    std::string storage;
    const Expected<std::string_view> text = decodeText(bytes, storage);
    if (!text) return text.error();
    return std::string(*text);
}

bool isUtf8(std::string_view text) {
    return ::utf8::is_valid(text.begin(), text.end());
}

void appendUtf8(char32_t codePoint, std::string& text) {
    ::utf8::unchecked::append(codePoint, std::back_inserter(text));
}

std::u32string codePoints(std::string_view text) {
    std::string valid;
    ::utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::u32string codes;
    ::utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(codes));
    return codes;
}

} // namespace arcline
