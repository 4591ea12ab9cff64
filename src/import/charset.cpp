#include "import/charset.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/choices.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>

#include <cstdint>
#endif

namespace arcline::importer {
namespace {

// By `Encoding`.
struct CodePage {
    const char* name; // For iconv.
    unsigned number;  // For Windows.
    std::string_view aliases;
};
constexpr auto codePages = std::to_array<CodePage>({{"", 0, "utf8 us-ascii ascii"},
                                                    {"", 0, "utf-16 utf16"},
                                                    {"", 0, "unicodefffe"},
                                                    {"GBK", 936, "gb2312 cp936"},
                                                    {"GB18030", 54936, "cp54936"},
                                                    {"CP950", 950, "cp950"},
                                                    {"CP932", 932, "shift_jis sjis windows-31j cp932"},
                                                    {"CP949", 949, "ks_c_5601-1987 cp949"},
                                                    {"CP1252", 1252, "iso-8859-1 latin1 latin-1 cp1252"},
                                                    {"CP1250", 1250, "cp1250"},
                                                    {"CP1251", 1251, "cp1251"},
                                                    {"CP1253", 1253, "cp1253"},
                                                    {"CP1254", 1254, "iso-8859-9 cp1254"}});
static_assert(codePages.size() == doc::Choices<Encoding>::all.size());

#ifdef _WIN32
std::optional<std::string> fromCodePage(std::string_view bytes, const CodePage& page) {
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(page.number, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size)));
    return wide.empty() && size > 0 ? std::nullopt : std::optional(utf8(wide));
}
#else
std::optional<std::string> fromCodePage(std::string_view bytes, const CodePage& page) {
    iconv_t converter = iconv_open("UTF-8", page.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(3 * bytes.size(), '\0');
    char* from = const_cast<char*>(bytes.data()); // It is only read.
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}
#endif

bool isWide(Encoding encoding) {
    return encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be;
}

// None if the bytes are not text in that encoding.
std::optional<std::string> convert(std::string_view bytes, Encoding encoding) {
    if (encoding != Encoding::Utf8 && !isWide(encoding)) {
        if (bytes.find('\0') != std::string_view::npos) return std::nullopt;
        return fromCodePage(bytes, codePages[static_cast<std::size_t>(encoding)]);
    }
    Expected<std::string> text =
        isWide(encoding) ? decodeText(concat(encoding == Encoding::Utf16Le ? "\xFF\xFE" : "\xFE\xFF", bytes))
                         : decodeText(bytes);
    return text && isUtf8(*text) ? std::optional(std::move(*text)) : std::nullopt;
}

std::optional<Encoding> declaredEncoding(std::string_view bytes) {
    if (!bytes.starts_with("<?xml")) return std::nullopt;
    std::string_view rest = bytes.substr(0, std::min<std::size_t>(bytes.find("?>"), 200));
    rest.remove_prefix(std::min(rest.find("encoding"), rest.size()));
    if (!take(rest, "encoding")) return std::nullopt;
    skipAny(rest, " =\"'");
    const std::optional<Encoding> encoding = encodingNamed(rest.substr(0, rest.find_first_of("\"'")));
    // .NET declares UTF-16 in text that it then saves as UTF-8, which is why the declaration could be read.
    return encoding && isWide(*encoding) ? Encoding::Utf8 : encoding;
}

// The first words that are not ASCII, as each encoding reads them.
std::vector<TextSample> samplesOf(std::string_view bytes) {
    const bool wide = bytes.find('\0') != std::string_view::npos;
    const auto first = std::ranges::find_if(bytes, [](unsigned char byte) { return byte >= 0x80; });
    if (!wide && first == bytes.end()) return {};
    const std::size_t at = wide ? 0 : static_cast<std::size_t>(first - bytes.begin());
    constexpr std::string_view partings = "\r\n\t,;\"<>"; // None is ever the second byte of a character.
    const std::size_t from = std::max(bytes.find_last_of(partings, at) + 1, at < 12 ? 0 : at - 12);
    const std::string_view words =
        wide ? bytes.substr(0, 48) : bytes.substr(from, bytes.find_first_of(partings, at) - from);
    std::vector<TextSample> samples;
    for (std::size_t i = 0; i < codePages.size(); ++i) {
        const auto encoding = static_cast<Encoding>(i);
        const auto text = isWide(encoding) == wide ? convert(words, encoding) : std::nullopt;
        if (text) samples.push_back({encoding, printable(*text, 24)});
    }
    return samples;
}

[[noreturn]] void refuseText(std::string_view bytes, Encoding encoding, Job& job) {
    if (!isWide(encoding) && bytes.find('\0') != std::string_view::npos)
        job.ask("the file holds zero bytes, so it is no text, or is UTF-16 without a byte order mark",
                Setting::Encoding);
    int line = isWide(encoding) ? 0 : 1;
    while (line > 0 && !bytes.empty() && convert(takeUntil(bytes, '\n'), encoding))
        ++line;
    job.ask(Message("the text is not {0}: it was saved in another encoding",
                    Message(doc::choiceOf(encoding).label)),
            Setting::Encoding, line);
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

std::optional<Encoding> encodingNamed(std::string_view name) {
    const std::string lower = lowered(name);
    for (std::size_t i = 0; i < codePages.size(); ++i) {
        if (lower == doc::Choices<Encoding>::all[i].key || isOneOf(lower, codePages[i].aliases))
            return static_cast<Encoding>(i);
    }
    return std::nullopt;
}

std::string decode(std::string_view bytes, Job& job) {
    const Options& options = job.options;
    const std::optional<Encoding> marked = take(bytes, "\xEF\xBB\xBF") ? std::optional(Encoding::Utf8)
                                           : take(bytes, "\xFF\xFE")   ? std::optional(Encoding::Utf16Le)
                                           : take(bytes, "\xFE\xFF")   ? std::optional(Encoding::Utf16Be)
                                                                       : std::nullopt;
    const std::optional<Encoding> stated = marked             ? marked
                                           : options.encoding ? options.encoding
                                                              : declaredEncoding(bytes);
    Encoding& encoding = job.report.encoding = stated.value_or(Encoding::Utf8);
    std::optional<std::string> text = convert(bytes, encoding);
    if (!text && marked)
        refuse(Message("the text is damaged: its byte order mark says {0}, but not all of it is. Save it "
                       "again with the encoding UTF-8",
                       Message(doc::choiceOf(encoding).label)));
    if (!marked && (!text || options.encoding || encoding != Encoding::Utf8))
        job.report.samples = samplesOf(bytes);
    if (!text && !stated && options.lastEncoding && (text = convert(bytes, *options.lastEncoding))) {
        encoding = *options.lastEncoding;
        job.assume(Message("The text is not UTF-8, and is read as {0}, which you chose last time.",
                           Message(doc::choiceOf(encoding).label)),
                   "If names look wrong", Setting::Encoding);
    }
    if (!text) refuseText(bytes, encoding, job);
    unifyLineEnds(*text);
    return std::move(*text);
}

} // namespace arcline::importer
