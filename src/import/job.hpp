#pragma once

#include "curves/vector.hpp"
#include "import/import.hpp"
#include "import/turns.hpp"

#include <map>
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

class UniqueNames {
public:
    /// `wish`, with a number after it if it has been taken.
    std::string take(const std::string& wish);

private:
    std::unordered_map<std::string, std::size_t> taken_; // With the last number that each was given.
};

/// One import under way: what a format's reader is given, and where it puts what it finds.
class Job {
public:
    Job(const Options& given, Report& filled, const std::atomic<bool>* stop,
        std::atomic<double>* progress = nullptr)
        : options(given), report(filled), stop_(stop), progress_(progress) {}

    const Options& options;
    Report& report;
    std::string_view text; ///< UTF-8, with LF line ends.

    // What the reader knows of the file's space.
    std::optional<doc::Handedness> handedness;
    bool flat = false;     ///< It has only x and y.
    bool mirrorsX = false; ///< A change of handedness negates x even in a 2D document.
    glm::dmat3 axes{1};    ///< How the tracks have been turned and mirrored since they were read.

    std::vector<doc::Track> tracks;
    std::vector<std::string> items;                 ///< As in `Imported`.
    std::map<std::size_t, std::vector<Turn>> turns; ///< By track.
    std::vector<doc::Scenery> backdrops;
    std::optional<std::array<Vec3, 2>> frame; ///< Opposite corners of the level.

    /// Keeps new text for `text` to view.
    void replaceText(std::string replacement);
    /// The text as JSON; null if it is none. It is parsed once, for this and for `takeJson`.
    const Json* peekJson();
    /// Refuses text that is not JSON.
    Json takeJson();
    /// Call before keeping points, so that too many are refused before they take memory.
    void countPoints(std::size_t count = 1);
    /// Ends the import if it has been cancelled.
    void checkStop() const;
    /// The same, and tells how far it has got, from 0 to 1.
    void reach(double share) const;
    /// Makes the name fit to show and unlike the others. An empty one becomes the file's. Without an `item`,
    /// the name serves as that.
    doc::Track& add(std::string_view name, doc::Body body, std::string_view item = {});
    /// Of the last track, unless the object is empty.
    void setData(Json object);
    /// For a 2D level whose y the reader has negated.
    void setPixels();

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
    std::atomic<double>* progress_;
    std::string ownText_;
    std::optional<Expected<Json>> json_;
    std::size_t dataBytes_ = 0;
    std::vector<Skipped> skipped_;
    UniqueNames names_;
    UniqueNames items_;
};

// One for each format, each in a file of its own.
void readGodot(Job& job);
void readSvg(Job& job);
void readTable(Job& job);
void readGpx(Job& job);
void readJson(Job& job);
void readObj(Job& job);
void readTiled(Job& job);
void readUnity(Job& job);
void readGameMaker(Job& job);
void readGltf(Job& job);
void readLdtk(Job& job);
void readPathPlanner(Job& job);
/// Sets whether an OBJ file has faces and lines.
void surveyObj(Report& report, std::string_view bytes);

} // namespace arcline::importer
