#include "export/files/checksum.hpp"

namespace arcline::exchange {

std::uint64_t hashOf(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

std::string plainText(std::string_view bytes) {
    std::string text(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::erase(text, '\r');
    return text;
}

std::string withChecksum(std::string text, std::string_view label) {
    const std::size_t first = text.find(label) + label.size();
    text.replace(first, blankChecksum.size(), blankChecksum);
    std::uint64_t hash = hashOf(plainText(text));
    for (std::size_t digit = blankChecksum.size(); digit-- > 0; hash /= 16)
        text[first + digit] = "0123456789abcdef"[hash % 16];
    return text;
}

bool matchesChecksum(std::string_view bytes, std::string_view label) {
    const std::string text = plainText(bytes);
    return text.find(label) != std::string::npos && withChecksum(text, label) == text;
}

} // namespace arcline::exchange
