#pragma once

#include "editor/actions/keymap.hpp"
#include "editor/files/files.hpp"
#include "editor/folders/folders.hpp"
#include "editor/host.hpp"
#include "editor/session/session.hpp"
#include "editor/timeline/timeline.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/viewport/viewport.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace arcline::editor {

/// The tabs of the bottom pane.
enum class Tab { Timeline, Curves, Points, Problems, Sheet, History, Parameters };

/// How the window is divided. Widths are in pixels at a display scale of 1.
struct Layout {
    static constexpr doc::Range leftWidths{170, 400};
    static constexpr doc::Range rightWidths{330, 560};
    static constexpr doc::Range bottomShares{0.13, 0.7};

    double leftWidth = 212;
    double rightWidth = 356;
    double bottomShare = 0.34; ///< Of the window's height.
    bool fitsTimeline = true;  ///< The timeline takes less than that share if its rows need less.
    Tab tab = Tab::Timeline;
    bool graphs = true;
};

struct Preferences {
    static constexpr doc::Range scales{0.75, 2};
    static constexpr doc::Range scrollSpeeds{0.1, 10};

    double scale = 1; ///< On top of the monitor's.
    double scrollSpeed = 1;
    bool reverseZoom = false;
    bool tooltips = true;
    Navigation navigation = Navigation::Unity;
    Keymap keys{};
    std::string language{};       ///< A tag such as "zh-Hans"; empty for the default.
    std::string importEncoding{}; ///< The last that was chosen in the Import dialog.
};

/// What is the user's rather than the document's, kept in the configuration folder from one run to the next:
/// the layout, preferences, view options, and where each recent document was last seen from. Whatever cannot
/// be read has its default, and a failure to write is ignored.
class Workspace {
public:
    struct Needs {
        const Host& host;
        const Session& session;
        const Files& files;
        Viewport& viewport;
        Timeline& timeline;
        Folders& folders;
        Overlays& overlays;
        bool& needsFraming;
    };
    explicit Workspace(const Needs& editor);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    /// Once a frame. Gives a document that has just opened its last view.
    void update();
    /// Writes the settings if they have changed. Also done on closing.
    void saveSettings();

    Layout layout;
    Preferences preferences;
    /// As the window system counts it; zero until it is known.
    Vec2 windowSize{0};
    /// Asks the outliner to put the keyboard in its search field.
    bool findWanted = false;

private:
    Json settings();
    void saveView();

    Needs editor_;
    Json saved_;
    std::filesystem::path viewed_;
    std::string viewedPlane_;
    Camera view_;
    std::set<std::string> folded_;
};

/// The size that the window last had, which is needed before there is an editor.
std::optional<Vec2> lastWindowSize(const std::filesystem::path& configFolder);

} // namespace arcline::editor
