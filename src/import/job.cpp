#include "import/job.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/choices.hpp"

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

constexpr std::size_t linesListed = 5;
constexpr std::size_t mostTracks = 100'000;

std::string_view stemOf(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    return file.substr(0, file.rfind('.'));
}

} // namespace

void refuse(std::string cause, int line) {
    throw Refusal{{std::move(cause), line}};
}

std::string printable(std::string_view text, std::size_t longest) {
    const std::u32string codes = codePoints(text.substr(0, 4 * longest + 4));
    std::string clean;
    for (const char32_t code : std::u32string_view(codes).substr(0, longest))
        appendUtf8(std::max(code, U' '), clean);
    return codes.size() > longest ? clean + "…" : clean;
}

std::string excerpt(std::string_view text) {
    return inQuotes(printable(text, 40));
}

void Job::countPoints(std::size_t count) {
    checkStop();
    report.points += count;
    if (report.points > doc::mostPoints)
        refuse("the file has more than 1,000,000 points. Split it, or keep fewer of them");
}

void Job::checkStop() const {
    if (stop_ && *stop_) refuse("the import was cancelled");
}

doc::Track& Job::add(std::string_view name, doc::Body body) {
    if (tracks.size() == mostTracks)
        refuse("the file would make more than 100,000 tracks. Keep only the paths that you need in it");
    std::string wish;
    for (const std::string_view candidate : {name, stemOf(options.name), std::string_view("path")}) {
        if (wish.empty()) wish = trimmed(printable(trimmed(candidate), 100));
    }
    std::string free = wish;
    while (!names_.emplace(free, 1).second)
        free = concat(wish, " ", ++names_[wish]);
    return tracks.emplace_back(doc::Track{.name = std::move(free), .body = std::move(body)});
}

void Job::tell(Note::Kind kind, std::string sentence) {
    if (std::ranges::find(report.notes, sentence, &Note::text) == report.notes.end())
        report.notes.push_back({kind, std::move(sentence)});
}

void Job::note(std::string sentence) {
    tell(Note::Kind::Read, std::move(sentence));
}

std::string Job::remedy(Setting setting) {
    report.doubts.push_back(setting);
    const doc::Choice& names = settingNames[static_cast<std::size_t>(setting)];
    return options.advice == Options::Advice::Flags ? concat("use ", names.key)
                                                    : concat("set ", inQuotes(names.label));
}

void Job::assume(std::string sentence) {
    tell(Note::Kind::Assumed, std::move(sentence));
}

void Job::assume(std::string_view sentence, std::string_view advice, Setting setting) {
    assume(options.advice == Options::Advice::None
               ? std::string(sentence)
               : concat(sentence, " ", advice, ", ", remedy(setting), "."));
}

void Job::ask(std::string_view cause, Setting setting, int line) {
    refuse(options.advice == Options::Advice::None ? concat(cause, ". To settle it, import it as a file")
                                                   : concat(cause, ". To settle it, ", remedy(setting)),
           line);
}

Job::Skipped& Job::skipped(std::string_view reason) {
    const auto found = std::ranges::find(skipped_, reason, &Skipped::reason);
    return found != skipped_.end() ? *found : skipped_.emplace_back(Skipped{std::string(reason)});
}

void Job::skip(std::string_view reason, int line) {
    Skipped& entry = skipped(reason);
    if (entry.count++ < linesListed && line > 0) entry.lines.push_back(line);
}

void Job::skipAt(std::string_view reason, std::size_t offset) {
    skip(reason, skipped(reason).count < linesListed ? lineAt(offset) : 0);
}

void Job::reportSkipped() {
    for (Skipped& entry : skipped_) {
        const std::size_t more = entry.count - entry.lines.size();
        entry.lines.erase(std::unique(entry.lines.begin(), entry.lines.end()), entry.lines.end());
        std::vector<std::string> places;
        for (const int line : entry.lines)
            places.push_back(concat(line));
        if (!places.empty() && more > 0) places.push_back(concat(more, " more"));
        const std::string where = places.size() > 1 ? concat(" (lines ", listOf(places, "and"), ")")
                                  : places.empty()
                                      ? entry.count > 1 ? concat(" (", entry.count, " times)") : ""
                                  : entry.count > 1 ? concat(" (", entry.count, " on line ", places[0], ")")
                                                    : concat(" (line ", places[0], ")");
        report.notes.push_back({Note::Kind::Skipped, concat(entry.reason, where, ".")});
    }
    skipped_.clear();
}

int Job::lineAt(std::size_t offset) const {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace arcline::importer
