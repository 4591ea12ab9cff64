#include "document/encoding.hpp"

#include <algorithm>

namespace arcline {
namespace {

Result<std::string> decodeUtf16(std::string_view bytes, bool bigEndian) {
    const Error damaged{"the file is damaged UTF-16 text. Save it again with the encoding UTF-8"};
    if (bytes.size() % 2 != 0) return damaged;
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](std::size_t i) {
            return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + i]));
        };
        return bigEndian ? byte(0) << 8U | byte(1) : byte(1) << 8U | byte(0);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xD800 && code < 0xE000) {
            at += 2;
            if (code >= 0xDC00 || at == bytes.size() || (unit(at) & 0xFC00U) != 0xDC00) return damaged;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) - 0xDC00);
        }
        appendUtf8(code, text);
    }
    return text;
}

} // namespace

Result<std::string_view> decodeText(std::string_view bytes, std::string& storage) {
    const bool bigEndian = bytes.starts_with("\xFE\xFF");
    std::string_view text = bytes;
    if (bigEndian || bytes.starts_with("\xFF\xFE")) {
        Result<std::string> decoded = decodeUtf16(bytes.substr(2), bigEndian);
        if (!decoded) return decoded.error();
        text = storage = std::move(*decoded);
    }
    // A tool that takes the mark for text keeps it, and may add its own.
    while (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    // Parsers take a zero byte for the end, which would drop the rest unseen.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        const auto line = 1 + std::ranges::count(text.substr(0, zero), '\n');
        return Error{"this is not text: it holds a zero byte. If it is text, save it with the encoding UTF-8",
                     static_cast<int>(line)};
    }
    return text;
}

Result<std::string> decodeText(std::string_view bytes) {
    std::string storage;
    const Result<std::string_view> text = decodeText(bytes, storage);
    if (!text) return text.error();
    return std::string(*text);
}

bool isUtf8(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return true;
    std::string again;
    for (const char32_t code : codePoints(text)) {
        if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return false;
        appendUtf8(code, again);
    }
    return again == text;
}

void appendUtf8(char32_t codePoint, std::string& text) {
    const unsigned following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(lead | codePoint >> (6 * following));
    for (unsigned i = following; i-- > 0;)
        text += static_cast<char>(0x80U | (codePoint >> (6 * i) & 0x3FU));
}

std::u32string codePoints(std::string_view text) {
    std::u32string codes;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        unsigned following = lead < 0xC0 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
        char32_t code = following == 0 ? lead : lead & (0x3FU >> following);
        for (; following > 0 && at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80;
             --following)
            code = code << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
        codes += following > 0 || (lead >= 0x80 && lead < 0xC0) ? U'\uFFFD' : code;
    }
    return codes;
}

} // namespace arcline
