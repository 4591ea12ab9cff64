#include "base/text.hpp"
#include "editor/files/imports.hpp"
#include "editor/scenery/level.hpp"
#include "editor/workspace.hpp"
#include "user.hpp"

#include <embedded.hpp>

namespace arcline::test {
namespace {

// Works in Chinese, and fails the test in the end if any English was drawn.
class ChineseUser : public User {
public:
    explicit ChineseUser(std::string_view tracks = {}, std::string_view keys = {}) : User(tracks, keys) {
        editor.workspace->preferences.language = ui::Language::chinese;
        shell.state().language.onMissing = [this](std::string_view text) { english_.emplace(text); };
        windowSize = {1400, 2000};
        settle();
        REQUIRE_MESSAGE(shell.state().language.translating(), std::string(ui::noChineseFont));
    }
    ChineseUser(const ChineseUser&) = delete;
    ChineseUser& operator=(const ChineseUser&) = delete;
    ~ChineseUser() {
        std::string lines;
        for (const std::string& text : english_)
            lines += text + '\n';
        CHECK_MESSAGE(lines.empty(),
                      "These are not in assets/strings/zh-CN.po, or need to be a Message or `verbatim`:\n",
                      lines);
    }

    /// What starts with `prefix` on the screen, but for what has been asked for before.
    std::vector<std::string> unseen(std::string_view prefix) {
        std::vector<std::string> names;
        for (const auto& [name, place] : shell.state().map) {
            if (name.starts_with(prefix) && seen_.insert(name).second) names.push_back(name);
        }
        return names;
    }
    void openLists() {
        for (const std::string& name : unseen("choice/")) {
            if (!sees(name)) continue; // The list before it has changed the panel.
            click(name);
            if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) press("Escape");
        }
    }
    void showTabs() {
        using editor::Tab;
        for (const Tab tab : {Tab::Points, Tab::Problems, Tab::Sheet, Tab::History, Tab::Timeline}) {
            editor.workspace->layout.tab = tab;
            glance();
        }
    }
    void glance() {
        shell.frame(windowSize, 1, 0.05);
        shell.render();
    }
    void inspect(editor::Selection selection) {
        editor.session.select(std::move(selection));
        glance();
        // These are folded at first.
        for (const std::string title : {"Checks", "In the Game", "Drag and Wind", "Physics Engine",
                                        "Orientation", "Copies", "Markers", "Stand-in"}) {
            if (!unseen("section/" + title).empty()) click("section/" + title);
        }
        openLists();
        showTabs();
    }

private:
    std::set<std::string> english_, seen_;
};

constexpr std::string_view troubled = R"(
    {"name": "east", "type": "path", "duration": 1, "start": -1, "limits": {"speed": 1, "acceleration": 1, "turnRate": 1},
     "curve": "linear", "points": [[0, 0, 0], [4, 0, 0], [8, 1, 6]], "copies": {"count": 2}, "colur": 1},
    {"name": "far", "type": "launch", "from": [0, 0, 0], "to": [40, 0, 0], "gravity": 10, "speed": 2},
    {"name": "under", "type": "launch", "from": [0, 0, 0], "to": [9, 9, 0], "duration": 1, "upwardVelocity": 1},
    {"name": "echo", "type": "instance", "of": "far"})";

int verticesDrawn(User& user) {
    user.settle();
    return ImGui::GetDrawData()->TotalVtxCount;
}

} // namespace

TEST_CASE("in Chinese, no example shows English in any panel") {
    ChineseUser user;
    int examples = 0;
    for (const embedded::File& file : embedded::all()) {
        if (!file.name.ends_with(".json")) continue;
        ++examples;
        user.editor.files.openText(std::string(file.bytes), "example");
        user.editor.playback.playing = false;
        user.settle();
        const doc::Document document = user.editor.session.document();
        editor::Selection all;
        user.inspect(all);
        for (const auto& track : document.tracks) {
            all.toggle(track->id);
            user.inspect(editor::Selection::of(track->id));
            if (track->as<doc::Path>())
                user.inspect(
                    editor::Selection::of(editor::Handle{editor::Handle::Kind::Point, track->id, 1}));
        }
        if (!document.obstacles.empty()) user.inspect(editor::Selection::of(document.obstacles[0].id));
        user.inspect(all);
    }
    CHECK(examples >= 14);
}

TEST_CASE("in Chinese, no menu, action or dialog shows English") {
    const std::string tracks = R"(
        {"name": "east", "type": "path", "duration": 2, "points": [[0, 0, 0], [4, 1, 0], [8, 1, 6], [9, 0, 9]]},
        {"name": "west", "type": "path", "duration": 2, "points": [[0, 0, 1], [-4, 1, 0], [-8, 1, 6]]},
        {"name": "shot", "type": "launch", "from": [0, 0, 0], "to": [9, 0, 0], "gravity": 10, "duration": 2},
        {"name": "lob", "type": "launch", "from": [0, 0, 2], "to": [9, 0, 2], "gravity": 10, "duration": 3})";
    ChineseUser user(tracks);
    for (const std::string& menu : user.unseen("menu/")) {
        user.click(menu);
        user.press("Escape");
    }
    for (const editor::Action& action : editor::allActions()) {
        INFO(std::string(action.id));
        editor::Selection all;
        for (const auto& track : user.editor.session.document().tracks)
            all.toggle(track->id);
        const editor::Handle point{editor::Handle::Kind::Point, user.track().id, 1};
        for (const editor::Selection& selection : {editor::Selection::of(point), all}) {
            user.editor.session.select(selection);
            if (editor::whyBlocked(action, user.editor).empty()) break;
        }
        // With a change to lose, so that whatever would replace the document asks first.
        user.editor.session.apply("Frame rate", [](doc::Document& document) { document.fps = 30; });
        editor::perform(action, user.editor);
        user.editor.playback.playing = false;
        user.glance();
        user.glance();
        user.openLists();
        user.press("Escape");
        user.showTabs();
        user.editor.lookingThrough = false;
        user.editor.session.goToStep(0);
    }
}

TEST_CASE("in Chinese, no hint, readout, finding or refusal shows English") {
    ChineseUser user(
        troubled, R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [4, 0, 0], "radius": 1}],)");
    REQUIRE(user.editor.findings()->size() >= 8);
    for (std::size_t index = 0; index < 4; ++index) {
        user.inspect(editor::Selection::of(user.track(index).id));
        for (const std::string& name : user.unseen("")) {
            if (!user.sees(name)) continue;
            user.shell.input.push(ui::event::Move{user.placeOf(name)});
            user.glance();
            if (!name.starts_with("handle/")) continue;
            user.drag(name, {30, -20});
            user.showTabs();
            user.editor.session.goToStep(0);
            user.inspect(editor::Selection::of(user.track(index).id));
        }
    }
    user.inspect(editor::Selection::of(user.track().id));
    for (const char* typed : {"-1", "1/0", "fast", "(2", "2 kg"}) {
        user.fill("duration", typed);
        CHECK_FALSE(user.editor.session.refusal().empty());
    }
}

TEST_CASE("in Chinese, opening and importing files shows no English") {
    const TemporaryFolder folder;
    ChineseUser user;
    const auto files = std::to_array<std::pair<std::string_view, std::string>>(
        {{"log.csv", "a "
                     "note\ntime,x,y,z,hp,mp\n1700000000,0,0,0,5,5\n1700000001,bad,0,0,5,5\n1700000002,2,0,1,"
                     "4,4\n1700000003,3,0,1,4,4\n"},
         {"bare.csv", "1,2\n3,4\n5,7\n"},
         {"art.svg", R"(<svg><path d="M0 0L5 5"/><text>a</text><text>b</text></svg>)"},
         {"walk.gpx",
          R"(<gpx><trk><trkseg><trkpt lat="1" lon="2"/><trkpt lat="1.1" lon="2"/></trkseg></trk></gpx>)"},
         {"lines.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nl 1 2 3\n"},
         {"comma.json", R"({"format": "arcline", "version": 1, "tracks": [],})"},
         {"type.json", documentText(R"({"name": "one", "type": "pth"})")},
         {"text.json",
          documentText(R"({"name": "one", "type": "path", "points": [[0, 0, 0]], "duration": "2"})")},
         {"late.json", documentText(R"({"name": "one", "type": "path", "duration": 1,
                                        "points": [[0, 0, 3], {"position": [1, 0, 3], "wait": 2}, [2, 0, 3]]})")},
         {"cycle.json", documentText(R"({"name": "one", "type": "instance", "of": "two"},
                                        {"name": "two", "type": "instance", "of": "one"})")}});
    for (const auto& [name, bytes] : files) {
        writeFile(folder / name, bytes);
        user.editor.imports->open(folder / name);
        user.editor.imports->wait();
        user.settle();
        CHECK((user.editor.files.failure || user.editor.dialog == editor::Dialog::Import ||
               !user.editor.session.document().tracks.empty()));
        user.openLists();
        user.press("Enter");
        user.showTabs();
        user.editor.session.goToStep(0);
    }
}

// Each glyph is four vertices, so a name and an anagram of it draw as many unless one of them is translated.
TEST_CASE("in Chinese, a track, a marker and a file called Delete keep their names") {
    const auto counts = [](const std::string& name) {
        const TemporaryFolder folder;
        writeFile(folder / (name + ".obj"), "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
        std::string tracks = R"(
            {"name": "@", "type": "launch", "from": [0, 0, 0], "to": [9, 0, 0], "gravity": 10, "duration": 2,
             "markers": [{"name": "@", "time": 1}]},
            {"name": "after", "type": "path", "points": [[0, 0, 0], [1, 0, 0]], "start": {"track": "@", "marker": "@"}},
            {"name": "eye", "type": "camera", "targets": ["@"]})";
        for (std::size_t at = 0; (at = tracks.find('@')) != std::string::npos;)
            tracks.replace(at, 1, name);
        ChineseUser user(tracks);
        user.editor.level->add(folder / (name + ".obj"));
        user.editor.level->finish();
        user.editor.workspace->layout.tab = editor::Tab::Timeline;
        std::vector<int> drawn{verticesDrawn(user)};
        for (std::size_t index = 0; index < 3; ++index) {
            user.click("item/" + user.track(index).name);
            drawn.push_back(verticesDrawn(user));
        }
        user.editor.workspace->layout.tab = editor::Tab::Sheet;
        drawn.push_back(verticesDrawn(user));
        return drawn;
    };
    CHECK(counts("Delete") == counts("Deelte"));
    CHECK(counts("Delete") != counts("Del"));
}

TEST_CASE("the language follows the system, is chosen in Preferences, and is kept") {
    const TemporaryFolder folder;
    {
        User user("", "", folder.path());
        ui::Language& language = user.shell.state().language;
        CHECK(language.translated("File") == "File");
        language.system = "zh_CN.UTF-8";
        user.editor.dialog = editor::Dialog::Preferences;
        user.settle();
        CHECK(language.translated("File") == "文件");
        language.forced = "zh-CN";
        user.choose("language", "English");
        CHECK(language.translated("File") == "File");
        user.choose("language", "简体中文");
    }
    User user("", "", folder.path());
    CHECK(user.shell.state().language.translated("File") == "文件");
}

TEST_CASE("without a Chinese font the interface stays English, and says why") {
    User user("");
    user.shell.state().fonts = ui::Fonts(std::vector<ui::SystemFont>{{"no such font.ttc"}});
    user.editor.workspace->preferences.language = ui::Language::chinese;
    user.settle();
    CHECK(user.shell.state().language.translated("File") == "File");
    CHECK(user.editor.notice == ui::noChineseFont);
}

TEST_CASE("in Chinese, searches take either language") {
    ChineseUser user(troubled);
    for (const char* query : {"重采样", "resample"}) {
        user.press("K", {.ctrl = true});
        user.type(query);
        CHECK(user.sees("command/path.resample"));
        CHECK_FALSE(user.sees("command/file.open"));
        user.press("Escape");
    }
    for (const char* query : {"撤销", "undo"}) {
        user.press("F1");
        user.type(query);
        CHECK((user.sees("key/Undo") && !user.sees("key/Save")));
        user.click("Close");
    }
    user.press("F", {.ctrl = true});
    user.type("抛射");
    CHECK((user.sees("item/far") && !user.sees("item/east")));
}

} // namespace arcline::test
