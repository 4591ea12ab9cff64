// Draws the game view frame by frame into a film, for the Record dialog and for --record.
#pragma once

#include "editor/editor.hpp"
#include "film/film.hpp"
#include "render/draw_list.hpp"

namespace arcline::ui {

/// Draws a picture off the screen, as render::Renderer::capture does.
using Capture =
    std::function<std::vector<std::uint8_t>(const render::Picture&, const glm::ivec2& size, float scale)>;

/// Draws a picture straight into the window, at a place in device pixels from its top left.
using Project = std::function<void(const render::Picture&, const glm::ivec2& corner, const glm::ivec2& size,
                                   float scale)>;

/// What to record.
struct Take {
    std::filesystem::path file;
    doc::Id camera = doc::Id::None; ///< Without one: the screen frame, or else the working view.
    editor::TimeRange range{};
    glm::ivec2 size{0};
    double fps = 25;
    bool guides = false;   ///< Paths, targets and trails are drawn, and darts are larger.
    bool closesIn = false; ///< The working view is fitted to the tracks.

    /// The loop range in game view, at a size and a rate that suit the file's format. A scene with no
    /// scenery and no camera gets guides and is closed in on, or there would be little to see.
    static Take usual(const editor::Editor& editor, const std::filesystem::path& file,
                      const motion::Motion* camera);
    bool operator==(const Take&) const = default;
    /// The range's end is left out, so that a loop has no seam.
    film::Reel reel() const;
    /// Why it cannot be recorded; empty if it can.
    Message problem() const;
};

/// The picture of a take, for its film and for its preview.
class Shooting {
public:
    Shooting(editor::Editor& editor, const Take& take);

    /// As large as fits in `room`, at a scene time. The playhead is left there.
    void compose(double time, const glm::ivec2& room);

    render::Picture picture;
    glm::ivec2 size{0};
    float scale = 1;

private:
    editor::Editor& editor_;
    Take take_;
    std::optional<editor::Camera> closeEye_;
};

/// Moves the editor's playhead as it goes, and puts it back when it is destroyed.
class Recording {
public:
    Recording(editor::Editor& editor, Take take, Capture capture);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    /// Adds a frame, and after the last one writes the file.
    Expected<void> step();
    bool done() const { return frame_ == reel_.frames; }
    int frame() const { return frame_; }
    const film::Reel& reel() const { return reel_; }

private:
    Expected<std::vector<std::uint8_t>> draw();

    editor::Editor& editor_;
    editor::Playback before_;
    Take take_;
    film::Reel reel_;
    Capture capture_;
    std::optional<Shooting> shooting_;
    std::unique_ptr<film::Writer> writer_;
    int frame_ = 0;
};

} // namespace arcline::ui
