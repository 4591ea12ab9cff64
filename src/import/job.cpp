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
constexpr std::size_t mostReasons = 200;
constexpr std::size_t mostTracks = 100'000;

std::string_view stemOf(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    return file.substr(0, file.rfind('.'));
}

// Roughly the memory that it takes.
std::size_t weightOfData(const Json& data, std::size_t depth) {
    if (depth > deepestNesting / 2) refuse("its custom properties are nested too deeply", data.line);
    std::size_t bytes = sizeof data + data.key.size() + data.text.size();
    for (const Json& item : data.items)
        bytes += weightOfData(item, depth + 1);
    return bytes;
}

} // namespace

void refuse(Message cause, int line) {
    throw Refusal{{std::move(cause), line}};
}

std::string printable(std::string_view text, std::size_t longest) {
    const std::u32string codes = codePoints(text.substr(0, 4 * longest + 4));
    std::string clean;
    for (const char32_t code : std::u32string_view(codes).substr(0, longest))
        appendUtf8(std::max(code, U' '), clean);
    return codes.size() > longest ? clean + "…" : clean;
}

Message excerpt(std::string_view text) {
    return inQuotes(printable(text, 40));
}

std::string UniqueNames::take(const std::string& wish) {
    std::string free = wish;
    while (!taken_.emplace(free, 1).second)
        free = concat(wish, " ", ++taken_[wish]);
    return free;
}

void Job::replaceText(std::string replacement) {
    text = ownText_ = std::move(replacement);
    json_.reset();
}

const Json* Job::peekJson() {
    if (!json_) json_ = parseJson(text);
    return *json_ ? &**json_ : nullptr;
}

Json Job::takeJson() {
    if (!peekJson()) throw Refusal{json_->error()};
    return std::move(**std::exchange(json_, std::nullopt));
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

void Job::reach(double share) const {
    checkStop();
    if (progress_) progress_->store(share, std::memory_order_relaxed);
}

doc::Track& Job::add(std::string_view name, doc::Body body, std::string_view item) {
    if (tracks.size() == mostTracks)
        refuse("the file would make more than 100,000 tracks. Keep only the paths that you need in it");
    std::string wish;
    for (const std::string_view candidate : {name, stemOf(options.name), std::string_view("path")}) {
        if (wish.empty()) wish = trimmed(printable(trimmed(candidate), 100));
    }
    items.push_back(items_.take(item.empty() ? wish : printable(item, 200)));
    return tracks.emplace_back(doc::Track{.name = names_.take(wish), .body = std::move(body)});
}

void Job::setData(Json object) {
    if (object.items.empty()) return;
    // Any number of objects can share one template.
    if ((dataBytes_ += weightOfData(object, 0)) > largestFile)
        refuse("its custom properties multiply beyond what can be read. Import a part of it");
    tracks.back().data = std::move(object);
}

void Job::setPixels() {
    flat = report.inPixels = true;
    note("Lengths are in pixels, and y is negated so that it points up.");
}

void Job::tell(Note::Kind kind, Message sentence) {
    if (std::ranges::find(report.notes, sentence, &Note::text) == report.notes.end())
        report.notes.push_back({kind, std::move(sentence)});
}

void Job::note(Message sentence) {
    tell(Note::Kind::Read, std::move(sentence));
}

Message Job::remedy(Setting setting) {
    report.doubts.push_back(setting);
    const doc::Choice& names = settingNames[static_cast<std::size_t>(setting)];
    return options.advice == Options::Advice::Flags
               ? Message("use {0}", names.key)
               : Message("set {0}", Message("\"{0}\"", Message(names.label)));
}

void Job::assume(Message sentence) {
    tell(Note::Kind::Assumed, std::move(sentence));
}

void Job::assume(const Message& sentence, const Message& advice, Setting setting) {
    assume(options.advice == Options::Advice::None
               ? sentence
               : Message("{0} {1}, {2}.", sentence, advice, remedy(setting)));
}

void Job::ask(const Message& cause, Setting setting, int line) {
    refuse(options.advice == Options::Advice::None
               ? Message("{0}. To settle it, import it as a file", cause)
               : Message("{0}. To settle it, {1}", cause, remedy(setting)),
           line);
}

Job::Skipped& Job::skipped(const Message& reason) {
    const auto found = std::ranges::find(skipped_, reason, &Skipped::reason);
    if (found != skipped_.end()) return *found;
    // A reason may name a file, and any number of files can be named.
    if (skipped_.size() == mostReasons) skipped_.push_back({"More than can be listed"});
    return skipped_.size() > mostReasons ? skipped_.back() : skipped_.emplace_back(Skipped{reason});
}

void Job::skip(const Message& reason, int line) {
    Skipped& entry = skipped(reason);
    if (entry.count++ < linesListed && line > 0) entry.lines.push_back(line);
}

void Job::skipAt(const Message& reason, std::size_t offset) {
    skip(reason, skipped(reason).count < linesListed ? lineAt(offset) : 0);
}

void Job::reportSkipped() {
    for (Skipped& entry : skipped_) {
        const std::size_t more = entry.count - entry.lines.size();
        entry.lines.erase(std::unique(entry.lines.begin(), entry.lines.end()), entry.lines.end());
        std::vector<Message> places;
        for (const int line : entry.lines)
            places.push_back(Message::verbatim(concat(line)));
        if (!places.empty() && more > 0) places.push_back(Message("{0} more", more));
        const Message& what = entry.reason;
        const Message counted =
            places.size() > 1 ? Message("{0} (lines {1})", what, allOf(places))
            : places.empty()  ? entry.count > 1 ? Message("{0} ({1} times)", what, entry.count) : what
            : entry.count > 1 ? Message("{0} ({1} on line {2})", what, entry.count, places[0])
                              : Message("{0} (line {1})", what, places[0]);
        report.notes.push_back({Note::Kind::Skipped, Message("{0}.", counted)});
    }
    skipped_.clear();
}

int Job::lineAt(std::size_t offset) const {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace arcline::importer
