#pragma once

#include "curves/vector.hpp"
#include "import/import.hpp"

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace arcline::importer {

/// Ends an import from any depth. `read` catches it.
struct Refusal {
    Failure error;
};
[[noreturn]] void refuse(Message cause, int line = 0);

/// Valid UTF-8 on one line, of at most `longest` characters.
std::string printable(std::string_view text, std::size_t longest);
/// A piece of the file in quotes, cut short for a message.
Message excerpt(std::string_view text);

/// One import under way: what a format's reader is given, and where it puts what it finds.
class Job {
public:
    Job(const Options& given, Report& filled, const std::atomic<bool>* stop)
        : options(given), report(filled), stop_(stop) {}

    const Options& options;
    Report& report;
    std::string_view text; ///< UTF-8, with LF line ends.

    // What the reader knows of the file's space.
    std::optional<doc::Handedness> handedness;
    bool flat = false;     ///< It has only x and y.
    bool mirrorsX = false; ///< A change of handedness negates x even in a 2D document.
    std::vector<doc::Track> tracks;

    /// Keeps new text for `text` to view.
    void replaceText(std::string replacement) { text = ownText_ = std::move(replacement); }
    /// Call before keeping points, so that too many are refused before they take memory.
    void countPoints(std::size_t count = 1);
    /// Ends the import if it has been cancelled.
    void checkStop() const;
    /// Makes the name fit to show and unlike the others. An empty one becomes the file's.
    doc::Track& add(std::string_view name, doc::Body body);

    /// A sentence is reported once, however often it is said.
    void note(Message sentence);
    /// `advice` begins the sentence that names the setting: "If not" gives "If not, use --up."
    void assume(const Message& sentence, const Message& advice, Setting setting);
    void assume(Message sentence);
    /// Refuses a file that can be read in two ways.
    [[noreturn]] void ask(const Message& cause, Setting setting, int line = 0);
    /// Reports something that is left out. Those with one reason are listed together.
    void skip(const Message& reason, int line = 0);
    /// The same by a place in `text`, which saves counting lines for those that are not listed.
    void skipAt(const Message& reason, std::size_t offset);
    /// Moves the skipped things into the report.
    void reportSkipped();
    int lineAt(std::size_t offset) const;
    std::size_t offsetOf(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text.data());
    }

private:
    struct Skipped {
        Message reason;
        std::vector<int> lines{};
        std::size_t count = 0;
    };
    void tell(Note::Kind kind, Message sentence);
    Skipped& skipped(const Message& reason);
    Message remedy(Setting setting);

    const std::atomic<bool>* stop_;
    std::string ownText_;
    std::vector<Skipped> skipped_;
    std::unordered_map<std::string, std::size_t> names_; // With the last number that each was given.
};

// One for each format, each in a file of its own.
void readGodot(Job& job);
void readSvg(Job& job);
void readTable(Job& job);
void readGpx(Job& job);
void readJson(Job& job);
void readObj(Job& job);
/// Sets whether an OBJ file has faces and lines.
void surveyObj(Report& report, std::string_view bytes);

} // namespace arcline::importer
