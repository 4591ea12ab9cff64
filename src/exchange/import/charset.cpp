#include "exchange/import/charset.hpp"

#include "document/encoding.hpp"
#include "document/text.hpp"
#include "exchange/import/choices.hpp"
#include "exchange/import/scan.hpp"

#include <algorithm>
#include <utility>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <iconv.h>

#include <cstdint>
#endif

namespace arcline::importer {
namespace {

// By `Encoding`.
struct CodePage {
    const char* name;
    unsigned number;
    std::string_view aliases; // As XML declares it.
};
constexpr auto codePages = std::to_array<CodePage>({{"UTF-8", 65001, ""},
                                                    {"GB18030", 54936, "gbk gb2312 gb18030"},
                                                    {"CP1252", 1252, "windows-1252 iso-8859-1 latin1"},
                                                    {"CP1251", 1251, "windows-1251"},
                                                    {"CP932", 932, "shift_jis shift-jis"},
                                                    {"CP950", 950, "big5"},
                                                    {"CP949", 949, "euc-kr"}});

#ifdef _WIN32
std::optional<std::string> convert(std::string_view bytes, const CodePage& page) {
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    // Wine has no GB 18030, but it has GBK, the part that nearly all files keep to.
    const unsigned number = page.number == 54936 && !IsValidCodePage(page.number) ? 936 : page.number;
    const int length =
        MultiByteToWideChar(number, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size);
    if (length == 0) return std::nullopt;
    std::string text(3 * static_cast<std::size_t>(length), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr, nullptr)));
    return text;
}
#else
std::optional<std::string> convert(std::string_view bytes, const CodePage& page) {
    iconv_t converter = iconv_open("UTF-8", page.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text;
    std::array<char, 16384> block{};
    char* from = const_cast<char*>(bytes.data()); // It is only read.
    std::size_t left = bytes.size();
    for (std::size_t before = 0; left > 0 && left != before;) {
        before = left;
        char* to = block.data();
        std::size_t room = block.size();
        iconv(converter, &from, &left, &to, &room);
        text.append(block.data(), to);
    }
    iconv_close(converter);
    return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}
#endif

unsigned byteAt(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

bool isUtf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const unsigned lead = byteAt(bytes, at++);
        if (lead < 0x80) continue;
        if (lead < 0xC2 || lead > 0xF4) return false;
        // The second byte's range rules out overlong forms, surrogates and what lies beyond Unicode.
        const unsigned second = byteAt(bytes, at);
        if (second < (lead == 0xE0 ? 0xA0U : lead == 0xF0 ? 0x90U : 0x80U)) return false;
        if (second > (lead == 0xED ? 0x9FU : lead == 0xF4 ? 0x8FU : 0xBFU)) return false;
        for (int following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3; following > 0; --following) {
            if ((byteAt(bytes, at++) & 0xC0U) != 0x80) return false;
        }
    }
    return true;
}

// Everyday Chinese is pairs of high bytes from GB 2312's first level; Western accents mostly stand alone.
bool looksChinese(std::string_view bytes) {
    std::size_t common = 0;
    std::size_t other = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const unsigned lead = byteAt(bytes, at);
        if (lead >= 0x80) ++(byteAt(bytes, ++at) >= 0xA1 && lead >= 0xA1 && lead <= 0xD7 ? common : other);
    }
    return common >= other;
}

std::optional<Encoding> declaredEncoding(std::string_view bytes) {
    if (!bytes.starts_with("<?xml")) return std::nullopt;
    const std::string declaration = lowered(bytes.substr(0, std::min<std::size_t>(bytes.find("?>"), 200)));
    for (std::size_t i = 0; i < codePages.size(); ++i) {
        for (std::string_view aliases = codePages[i].aliases; !aliases.empty();) {
            if (declaration.find(takeWord(aliases)) != std::string::npos) return static_cast<Encoding>(i);
        }
    }
    return std::nullopt;
}

// Without a byte order mark, UTF-16 shows by the zero half of its digits and line ends.
std::string_view missingMark(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return {};
    std::array<std::size_t, 2> zeros{};
    const std::size_t size = std::min<std::size_t>(bytes.size(), 1024);
    for (std::size_t at = 0; at < size; ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    return zeros[1] > size / 4 ? "\xFF\xFE" : zeros[0] > size / 4 ? "\xFE\xFF" : "";
}

std::string fromLegacy(std::string_view bytes, Job& job) {
    const std::optional<Encoding> known =
        job.options.encoding ? job.options.encoding : declaredEncoding(bytes);
    const Encoding likely = known.value_or(looksChinese(bytes) ? Encoding::Gbk : Encoding::Windows1252);
    for (const Encoding encoding :
         {likely, known.value_or(likely == Encoding::Gbk ? Encoding::Windows1252 : Encoding::Gbk)}) {
        std::optional<std::string> text = convert(bytes, codePages[static_cast<std::size_t>(encoding)]);
        if (!text || !isUtf8(*text)) continue;
        if (!known)
            job.assume(concat("The text is not UTF-8, and is read as ", doc::choiceOf(encoding).label, "."),
                       "If names look wrong", Setting::Encoding);
        return std::move(*text);
    }
    job.ask(concat("the text is not valid ", doc::choiceOf(known.value_or(Encoding::Utf8)).label),
            Setting::Encoding);
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    if (text.ends_with('\x1A')) text.pop_back(); // The end mark of DOS, which `copy` still appends.
}

} // namespace

std::string decode(std::string_view bytes, Job& job) {
    const std::string_view mark = missingMark(bytes);
    Result<std::string> text = mark.empty() ? decodeText(bytes) : decodeText(concat(mark, bytes));
    if (!text) throw Refusal{text.error()};
    const bool unicode = !mark.empty() || text->size() != bytes.size();
    if (!isUtf8(*text) || (job.options.encoding && !unicode && !text->empty()))
        *text = fromLegacy(*text, job);
    unifyLineEnds(*text);
    return std::move(*text);
}

} // namespace arcline::importer
