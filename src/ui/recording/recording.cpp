#include "ui/recording/recording.hpp"

#include "editor/edits/screen.hpp"
#include "editor/scenery/level.hpp"
#include "view/shot.hpp"
#include "view/ways.hpp"

namespace arcline::ui {
namespace {

// Drawn as if it were this small, darts and lines are large enough for a picture that a chat has shrunk.
constexpr double guidedPixelsHigh = 330;

} // namespace

Take Take::usual(const editor::Editor& editor, const std::filesystem::path& file,
                 const motion::Motion* camera) {
    const doc::Document& document = editor.session.document();
    const bool isGif = film::formatOf(file) == film::Format::Gif;
    const double aspect = view::aspectOfGame(editor, camera).value_or(16.0 / 9);
    glm::ivec2 size = view::fitted(aspect, isGif ? glm::ivec2(800, 640) : glm::ivec2(1280, 1280));
    // A 2D game keeps its own pixels, or a whole fraction of them.
    if (const std::optional<Vec2> screen = editor::screenOf(document); screen && !camera)
        size = glm::round(*screen / std::ceil(std::max(screen->x, screen->y) / (isGif ? 960 : 1920)));
    const bool bare = !camera && std::ranges::all_of(document.scenery, &doc::Scenery::hidden);
    return {file,
            camera ? camera->track->id : doc::Id::None,
            editor.playback.range.value_or(editor::spanOf(editor.session.scene())),
            glm::max(size, film::shortestSide),
            isGif ? 25 : std::clamp(document.fps, 1.0, 60.0),
            bare,
            bare && !editor.gameView};
}

film::Reel Take::reel() const {
    const double rate = film::formatOf(file) == film::Format::Gif ? std::min(fps, film::fastestGif) : fps;
    const double frames = std::clamp(std::round((range.to - range.from) * rate), 1.0, film::mostFrames + 1.0);
    return {file, size, rate, static_cast<int>(frames)};
}

Message Take::problem() const {
    if (range.to <= range.from) return "The range must end after it begins.";
    if (reel().frames > film::mostFrames)
        return Message(
            "A recording holds at most {0} frames. Choose a shorter range, or fewer frames a second.",
            film::mostFrames);
    return {};
}

Shooting::Shooting(editor::Editor& editor, const Take& take) : editor_(editor), take_(take) {
    if (!take.closesIn || view::aspectOfGame(editor, editor.session.scene().find(take.camera))) return;
    editor.viewport.refresh();
    closeEye_ = view::eyeOfGame(editor, nullptr, static_cast<double>(take.size.x) / take.size.y);
    view::closeInOnWays(*closeEye_, editor);
}

void Shooting::compose(double time, const glm::ivec2& room) {
    editor_.playback.time = time;
    editor_.viewport.refresh();
    const motion::Motion* camera = editor_.session.scene().find(take_.camera);
    const double aspect =
        view::aspectOfGame(editor_, camera).value_or(static_cast<double>(take_.size.x) / take_.size.y);
    size = view::fitted(aspect, room);
    if (room.x - size.x <= 2 && room.y - size.y <= 2) size = room; // Only rounding.
    editor::Camera eye = closeEye_ ? *closeEye_ : view::eyeOfGame(editor_, camera, aspect);
    if (take_.guides) eye.size *= guidedPixelsHigh / eye.size.y;
    scale = static_cast<float>(size.y / eye.size.y);
    view::composeShot(picture, editor_, eye, false, take_.guides);
}

Recording::Recording(editor::Editor& editor, Take take, Capture capture)
    : editor_(editor), before_(editor.playback), take_(std::move(take)), reel_(take_.reel()),
      capture_(std::move(capture)) {
    editor.playback.playing = false;
}

Recording::~Recording() {
    editor_.playback = before_;
}

Expected<std::vector<std::uint8_t>> Recording::draw() {
    shooting_->compose(take_.range.from + frame_ / reel_.fps, reel_.size);
    const glm::ivec2 size = shooting_->size;
    std::vector<std::uint8_t> pixels = capture_(shooting_->picture, size, shooting_->scale);
    if (pixels.empty())
        return Failure{"The graphics driver cannot draw a picture of that size. Choose a smaller one."};
    if (size == reel_.size) return pixels;
    // A picture of another shape stands between black bars.
    std::vector<std::uint8_t> whole(3 * static_cast<std::size_t>(reel_.size.x) *
                                    static_cast<std::size_t>(reel_.size.y));
    const glm::ivec2 corner = (reel_.size - size) / 2;
    for (std::ptrdiff_t y = 0; y < size.y; ++y)
        std::copy_n(pixels.begin() + 3 * y * size.x, 3 * size.x,
                    whole.begin() + 3 * ((corner.y + y) * reel_.size.x + corner.x));
    return whole;
}

Expected<void> Recording::step() {
    if (!writer_) {
        if (const Message problem = take_.problem(); !problem.empty()) return Failure{problem};
        Expected<std::unique_ptr<film::Writer>> opened = film::open(reel_);
        if (!opened) return opened.error();
        writer_ = std::move(*opened);
        editor_.level->finish();
        editor_.simulation.finish();
        shooting_.emplace(editor_, take_);
    }
    const Expected<std::vector<std::uint8_t>> pixels = draw();
    if (!pixels) return pixels.error();
    if (const Expected<void> added = writer_->add(*pixels); !added) return added.error();
    return ++frame_ == reel_.frames ? writer_->finish() : Expected<void>();
}

} // namespace arcline::ui
