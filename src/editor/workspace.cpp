#include "editor/workspace.hpp"

#include "base/text.hpp"
#include "editor/files/config_file.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace arcline::editor {
namespace {

constexpr const char* settingsFile = "settings.json";
constexpr const char* viewsFile = "views.json";
constexpr std::size_t mostViews = 50;
constexpr doc::Range windowSides{200, 32'000};

using Names = std::initializer_list<std::string_view>;

// Reading and writing go through the same lists of members, so that they cannot disagree.
struct Reading {
    const Json& from;

    void operator()(std::string_view key, bool& value) const {
        if (from[key].is(Json::Kind::Bool)) value = from[key].flag;
    }
    void operator()(std::string_view key, std::string& value) const {
        if (from[key].is(Json::Kind::String)) value = from[key].text;
    }
    void operator()(std::string_view key, double& value, const doc::Range& range = doc::anyNumber) const {
        if (from[key].is(Json::Kind::Number) && range.holds(from[key].number)) value = from[key].number;
    }
    void operator()(std::string_view key, Keymap& value) const { value = Keymap::of(from[key]); }
    template <class Enum>
    void operator()(std::string_view key, Enum& value, Names names) const {
        const auto found = std::ranges::find(names, from[key].text);
        if (found != names.end()) value = static_cast<Enum>(found - names.begin());
    }
};

struct Writing {
    Json& to;

    void operator()(std::string_view key, bool value) const { to.add(key, Json::boolean(value)); }
    void operator()(std::string_view key, const std::string& value) const { to.add(key, Json::of(value)); }
    void operator()(std::string_view key, double value, const doc::Range& /*range*/ = {}) const {
        to.add(key, Json::of(value));
    }
    void operator()(std::string_view key, const Keymap& value) const { to.add(key, value.toJson()); }
    template <class Enum>
    void operator()(std::string_view key, Enum value, Names names) const {
        to.add(key, Json::of(names.begin()[static_cast<std::size_t>(value)]));
    }
};

template <class Member>
void windowMembers(Vec2& size, const Member& member) {
    member("windowWidth", size.x, windowSides);
    member("windowHeight", size.y, windowSides);
}

template <class Member>
void settingsMembers(Workspace& workspace, const Workspace::Needs& editor, const Member& member) {
    Preferences& preferences = workspace.preferences;
    member("scale", preferences.scale, Preferences::scales);
    member("scrollSpeed", preferences.scrollSpeed, Preferences::scrollSpeeds);
    member("reverseZoom", preferences.reverseZoom);
    member("tooltips", preferences.tooltips);
    member("navigation", preferences.navigation, Names{"unity", "blender"});
    member("keys", preferences.keys);
    member("language", preferences.language);
    member("importEncoding", preferences.importEncoding);

    Layout& layout = workspace.layout;
    windowMembers(workspace.windowSize, member);
    member("leftWidth", layout.leftWidth, Layout::leftWidths);
    member("rightWidth", layout.rightWidth, Layout::rightWidths);
    member("bottomShare", layout.bottomShare, Layout::bottomShares);
    member("tab", layout.tab,
           Names{"timeline", "curves", "points", "problems", "sheet", "history", "parameters"});
    member("fitsTimeline", layout.fitsTimeline);
    member("graphs", layout.graphs);
    member("rulerInFrames", editor.timeline.inFrames);

    Overlays& overlays = editor.overlays;
    member("paths", overlays.paths);
    member("grid", overlays.grid);
    member("labels", overlays.labels);
    member("trails", overlays.trails);
    member("shadows", overlays.shadows);
    member("vision", overlays.vision);
    member("thirds", overlays.thirds);
    member("safeAreas", overlays.safeAreas);
    member("antialiasing", overlays.antialiasing);
    member("dots", overlays.dots);
    member("speedColours", overlays.speedColours);
    member("arrivalTimes", overlays.arrivalTimes);
    member("upVectors", overlays.upVectors);
    member("ghosts", overlays.ghosts);
    member("dropLines", overlays.dropLines);
    member("cameraInset", overlays.cameraInset);

    ToolSettings& toolSettings = editor.viewport.toolSettings;
    member("snap", toolSettings.snap);
    member("snapToGrid", toolSettings.toGrid);
    member("snapToPoints", toolSettings.toPoints);
    member("snapToSurfaces", toolSettings.toSurfaces);
    member("gridStep", toolSettings.gridStep, doc::notNegative);
    member("angleStep", toolSettings.angleStep, doc::positive);
    member("scaleStep", toolSettings.scaleStep, doc::positive);
    member("pivot", toolSettings.pivot, Names{"centre", "active", "origin"});
    member("soft", toolSettings.soft);
    member("softRadius", toolSettings.softRadius, doc::positive);
    member("placement", toolSettings.placement, Names{"ground", "front", "side", "facing"});
    member("placementLevel", toolSettings.placementLevel);
}

template <class Member>
void viewMembers(Camera& camera, const Member& member) {
    member("view", camera.view, Names{"perspective", "top", "front", "side"});
    member("x", camera.pivot.x);
    member("y", camera.pivot.y);
    member("z", camera.pivot.z);
    member("distance", camera.distance, doc::Range{1e-3});
    member("yaw", camera.yaw);
    member("pitch", camera.pitch, doc::Range{-toRadians(90), toRadians(90)});
}

// A view suits only the plane that it was taken in.
std::string_view planeName(const doc::Document& document) {
    return !document.plane ? "" : document.plane == doc::Plane::XY ? "xy" : "xz";
}

} // namespace

Workspace::Workspace(const Needs& editor) : editor_(editor) {
    settingsMembers(*this, editor, Reading{readConfigFile(editor.host.configFolder, settingsFile)});
    saved_ = settings();
}

Workspace::~Workspace() {
    saveSettings();
    saveView();
}

Json Workspace::settings() {
    Json json = Json::object();
    settingsMembers(*this, editor_, Writing{json});
    return json;
}

void Workspace::saveSettings() {
    if (editor_.host.configFolder.empty()) return;
    const Json now = settings();
    if (now == saved_) return;
    // Only what changed here is replaced: another window, or a later version, may have written the rest.
    Json file = readConfigFile(editor_.host.configFolder, settingsFile);
    if (!file.is(Json::Kind::Object)) file = Json::object();
    for (const Json& member : now.items) {
        const auto old = std::ranges::find(file.items, member.key, &Json::key);
        if (old == file.items.end())
            file.items.push_back(member);
        else if (member != saved_[member.key])
            *old = member;
    }
    writeConfigFile(editor_.host.configFolder, settingsFile, file);
    saved_ = now;
}

void Workspace::saveView() {
    if (viewed_.empty()) return;
    Json view = Json::row();
    view.add("file", Json::of(utf8(viewed_))).add("plane", Json::of(viewedPlane_));
    viewMembers(view_, Writing{view});
    Json folded = Json::array();
    for (const std::string& folder : folded_)
        folded.push(Json::of(folder));
    if (!folded_.empty()) view.add("folded", std::move(folded));
    Json views = Json::array().push(view);
    const Json earlier = readConfigFile(editor_.host.configFolder, viewsFile);
    for (const Json& other : earlier.items) {
        if (other["file"].is(Json::Kind::String) && other["file"] != view["file"] &&
            views.items.size() < mostViews)
            views.push(other);
    }
    writeConfigFile(editor_.host.configFolder, viewsFile, views);
    viewed_.clear();
}

void Workspace::update() {
    editor_.viewport.navigation = preferences.navigation;
    const std::filesystem::path& file = editor_.files.path();
    const std::string_view plane = planeName(editor_.session.document());
    if (editor_.needsFraming || file != viewed_) saveView();
    if (editor_.needsFraming && !file.empty()) {
        const Json views = readConfigFile(editor_.host.configFolder, viewsFile);
        for (const Json& view : views.items) {
            if (view["file"].text != utf8(file) || view["plane"].text != plane) continue;
            viewMembers(editor_.viewport.camera, Reading{view});
            for (const Json& folder : view["folded"].items)
                editor_.folders.folded.insert(folder.text);
            editor_.needsFraming = false;
        }
    }
    if (editor_.needsFraming) return;
    viewed_ = file;
    viewedPlane_ = plane;
    view_ = editor_.viewport.camera;
    folded_ = editor_.folders.folded;
}

std::optional<Vec2> lastWindowSize(const std::filesystem::path& configFolder) {
    Vec2 size(0);
    windowMembers(size, Reading{readConfigFile(configFolder, settingsFile)});
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

} // namespace arcline::editor
