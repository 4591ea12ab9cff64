#include "ui/recording/recording.hpp"

#include "editor/edits/screen.hpp"
#include "editor/scenery/level.hpp"
#include "view/shot.hpp"

namespace arcline::ui {

Take Take::usual(const editor::Editor& editor, const std::filesystem::path& file,
                 const motion::Motion* camera) {
    const doc::Document& document = editor.session.document();
    const bool isGif = film::formatOf(file) == film::Format::Gif;
    const double aspect = view::aspectOfGame(editor, camera).value_or(16.0 / 9);
    glm::ivec2 size = view::fitted(aspect, isGif ? glm::ivec2(800, 640) : glm::ivec2(1280, 1280));
    // A 2D game keeps its own pixels, or a whole fraction of them.
    if (const std::optional<Vec2> screen = editor::screenOf(document); screen && !camera)
        size = glm::round(*screen / std::ceil(std::max(screen->x, screen->y) / (isGif ? 960 : 1920)));
    return {file, camera ? camera->track->id : doc::Id::None,
            editor.playback.range.value_or(editor::spanOf(editor.session.scene())),
            glm::max(size, film::shortestSide), isGif ? 25 : std::clamp(document.fps, 1.0, 60.0)};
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

Recording::Recording(editor::Editor& editor, Take take, Capture capture)
    : editor_(editor), before_(editor.playback), take_(std::move(take)), reel_(take_.reel()),
      capture_(std::move(capture)) {
    editor.playback.playing = false;
}

Recording::~Recording() {
    editor_.playback = before_;
}

Expected<std::vector<std::uint8_t>> Recording::draw() {
    editor_.playback.time = take_.range.from + frame_ / reel_.fps;
    editor_.viewport.refresh();
    const motion::Motion* camera = editor_.session.scene().find(take_.camera);
    const double aspect =
        view::aspectOfGame(editor_, camera).value_or(static_cast<double>(reel_.size.x) / reel_.size.y);
    glm::ivec2 size = view::fitted(aspect, reel_.size);
    if (reel_.size.x - size.x <= 2 && reel_.size.y - size.y <= 2) size = reel_.size; // Only rounding.
    view::composeShot(picture_, editor_, view::eyeOfGame(editor_, camera, aspect), false);
    std::vector<std::uint8_t> pixels =
        capture_(picture_, size, static_cast<float>(size.y / view::gamePixelsHigh));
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
    }
    const Expected<std::vector<std::uint8_t>> pixels = draw();
    if (!pixels) return pixels.error();
    if (const Expected<void> added = writer_->add(*pixels); !added) return added.error();
    return ++frame_ == reel_.frames ? writer_->finish() : Expected<void>();
}

} // namespace arcline::ui
