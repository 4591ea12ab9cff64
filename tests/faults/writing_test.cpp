// Fails each file call in turn, for everything that writes a file.
#include "cli/command.hpp"
#include "document/io/writer.hpp"
#include "editor/editor.hpp"
#include "editor/files/recovery.hpp"
#include "faults/faults.hpp"

#include <cerrno>
#include <map>

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using Contents = std::map<fs::path, std::string>;

constexpr std::size_t never = 1'000'000;
// What replacing one file takes. The last three sync its folder, when the file is replaced already.
const std::vector<std::string> steps{"open",   "write", "fchmod", "fsync", "close",
                                     "rename", "open",  "fsync",  "close"};
constexpr std::size_t vitalSteps = 6;

constexpr std::string_view threeExports = R"("exports": [{"to": "clip", "file": "a.json"},
    {"to": "glb", "file": "b.glb"}, {"to": "godot4", "file": "c.tscn"}],)";

Contents contentsIn(const fs::path& folder) {
    Contents all;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        all[entry.path().filename()] = contentsOf(entry.path());
    return all;
}

// A document that has moved on since its exports were written.
struct Project : Level {
    Project() : Level(R"({"name": "a", "type": "path", "points": [[0,0,0],[1,2,3]]})", threeExports) {
        REQUIRE(arcline({"export", file}).code == 0);
        writeFile(folder / "level.json", documentText(straight, threeExports));
        before = contentsIn(folder.path());
    }
    Contents before;
};

struct Editing : editor::Editor {
    explicit Editing(const Project& project, editor::Host given = {}) : Editor(std::move(given)) {
        files.open(pathFromUtf8(project.file));
        session.apply("Rate", [](doc::Document& document) { document.fps = 24; });
    }
    std::string complaint() const { return files.failure ? files.failure->message.english() : ""; }
};

/// `write` is given a project and the fault to set up, and gives its complaint and the calls that it made.
/// `files` are those that it writes, in order. With `stopsAtFirst` a failure of the first ends it.
template <class Write>
void failEachCall(const std::vector<fs::path>& files, bool stopsAtFirst, const Write& write) {
    const Project sound;
    std::vector<std::string> expectedCalls;
    for (std::size_t i = 0; i < files.size(); ++i)
        expectedCalls.insert(expectedCalls.end(), steps.begin(), steps.end());
    REQUIRE(write(sound, never, 0) == std::pair(std::string(), expectedCalls));
    const Contents after = contentsIn(sound.folder.path());
    for (const fs::path& file : files)
        REQUIRE(after.at(file) != sound.before.at(file));

    for (const auto& [cause, words] : std::map<int, std::string>{{ENOSPC, "the disk is full"},
                                                                 {EIO, "Input/output error"},
                                                                 {EACCES, "no permission"},
                                                                 {EINTR, ""}}) {
        for (std::size_t call = 0; call < expectedCalls.size(); ++call) {
            const fs::path& hit = files[call / steps.size()];
            const std::string place = concat(expectedCalls[call], " of ", utf8(hit), " with errno ", cause);
            INFO(place);
            const Project project;
            const std::string complaint = write(project, call, cause).first;
            Contents expected = after;
            if (cause != EINTR && call % steps.size() < vitalSteps) {
                CHECK(mentions(complaint, concat(utf8(hit), ": cannot write")));
                CHECK(mentions(complaint, words));
                expected[hit] = project.before.at(hit);
                if (stopsAtFirst && hit == files.front()) expected = project.before;
            } else {
                CHECK(complaint == "");
            }
            CHECK(contentsIn(project.folder.path()) == expected);
        }
    }
}

auto command(const std::vector<std::string>& words, const std::string& output = {}) {
    return [=](const Project& project, std::size_t call, int cause) {
        std::vector<std::string> line = words;
        line.insert(line.begin() + 1, project.file);
        if (!output.empty()) line.insert(line.end(), {"-o", utf8(project.folder / output)});
        const Fault fault(call, cause);
        const Outcome outcome = arcline(line);
        CHECK(outcome.code == (outcome.err.empty() ? 0 : 1));
        return std::pair(outcome.err, fault.calls());
    };
}

} // namespace

TEST_CASE("full-disk: a save and the exports behind it") {
    failEachCall({"level.json", "a.json", "b.glb", "c.tscn"}, true,
                 [](const Project& project, std::size_t call, int cause) {
                     Editing editing(project);
                     const Fault fault(call, cause);
                     editing.files.quit();
                     editing.files.answer(editor::Files::Answer::Save);
                     editing.exports.finish();
                     CHECK(editing.session.modified() ==
                           mentions(editing.complaint(), "level.json: cannot write"));
                     CHECK(editing.files.quitting() == editing.complaint().empty());
                     return std::pair(editing.complaint(), fault.calls());
                 });
}

TEST_CASE("full-disk: an export from the editor") {
    failEachCall({"b.glb"}, true, [](const Project& project, std::size_t call, int cause) {
        Editing editing(project);
        const Fault fault(call, cause);
        editing.exports.write({{exchange::Format::Glb}, project.folder / "b.glb", true});
        editing.exports.finish();
        CHECK(editing.exports.wrote() == editing.complaint().empty());
        CHECK(editing.session.modified());
        return std::pair(editing.complaint(), fault.calls());
    });
}

TEST_CASE("full-disk: the command line") {
    failEachCall({"level.json"}, true, command({"format"}));
    failEachCall({"a.json"}, true, command({"export", "--to", "points"}, "a.json"));
    failEachCall({"a.json", "b.glb", "c.tscn"}, false, command({"export"}));
}

TEST_CASE("full-disk: a recovery copy that fails is reported, and written at the next try") {
    for (std::size_t call = 0; call < vitalSteps; ++call) {
        const Project project;
        const TemporaryFolder state;
        {
            Editing editing(project, {.stateFolder = state.path()});
            editing.advance(0);
            editing.recovery->flush();
            editing.session.apply("Rate", [](doc::Document& document) { document.fps = 25; });
            const Fault fault(call, ENOSPC);
            editing.advance(0);
            editing.recovery->flush();
            editing.advance(0);
            CHECK(mentions(editing.complaint(), "the disk is full"));
        }
        const std::vector<editor::LeftWork> left = editor::findLeftWork(state / "recovery");
        REQUIRE(left.size() == 1);
        CHECK(mentions(*left[0].slot.readDocument(), "\"fps\": 25"));
    }
}

} // namespace arcline::test
