#include "base/text.hpp"
#include "editor/cameras/pilot.hpp"
#include "editor/workspace.hpp"
#include "film/palette.hpp"
#include "scenery/readers.hpp"
#include "support/dice.hpp"
#include "ui/user.hpp"

#include <gif_lib.h>

namespace arcline::test {
namespace {

constexpr std::string_view filmed =
    R"({"name": "a", "type": "path", "duration": 2, "points": [[0, 0, 0], [4, 0, 0]]})";

struct Director : User {
    TemporaryFolder folder;
    std::vector<double> times; // Of the frames drawn.
    std::size_t cancelAfter = 0;

    Director() : User(filmed) {
        editor.files.saveAs();
        editor.files.choose(folder / "walk.json");
        shell.recordWith([this](const render::Picture& /*picture*/, const glm::ivec2& size, float /*scale*/) {
            times.push_back(editor.playback.time);
            if (times.size() == cancelAfter) {
                shell.input.push(ui::event::Key{"Escape", true});
                shell.input.push(ui::event::Key{"Escape", false});
            }
            return std::vector<std::uint8_t>(
                3 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), 90);
        });
        settle();
    }
    void record() {
        press("Enter");
        while (editor.dialog == editor::Dialog::Record && !sees("Replace") && !editor.files.failure)
            settle();
    }
    std::ptrdiff_t files() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }
};

} // namespace

TEST_CASE("recording: a GIF gives back its pixels exactly, and lasts as long as its frames should") {
    const TemporaryFolder folder;
    const film::Reel reel{folder / "a.gif", {20, 16}, 30, 9};
    const std::unique_ptr<film::Writer> writer = std::move(*film::open(reel));
    Dice dice(5);
    std::vector<std::vector<std::uint8_t>> frames;
    std::vector<std::uint8_t> pixels(960, 22);
    for (int frame = 0; frame < reel.frames; ++frame) {
        for (int change = 0; change < (frame % 3) * 60; ++change) // Every third frame changes nothing.
            pixels.at(dice.below(960)) = static_cast<std::uint8_t>(dice.below(256));
        frames.push_back(pixels);
        REQUIRE(static_cast<bool>(writer->add(pixels)));
    }
    CHECK(!std::filesystem::exists(reel.file));
    REQUIRE(static_cast<bool>(writer->finish()));

    GifFileType* gif = DGifOpenFileName(utf8(reel.file).c_str(), nullptr);
    REQUIRE((gif && DGifSlurp(gif) == GIF_OK && gif->ImageCount == reel.frames));
    int hundredths = 0;
    for (int frame = 0; frame < reel.frames; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, frame, &control);
        hundredths += control.DelayTime;
        const GifImageDesc& area = gif->SavedImages[frame].ImageDesc;
        for (int i = 0; i < area.Width * area.Height; ++i) {
            const int index = gif->SavedImages[frame].RasterBits[i];
            const GifColorType colour = area.ColorMap->Colors[index];
            const int at = 3 * ((area.Top + i / area.Width) * reel.size.x + area.Left + i % area.Width);
            if (index != control.TransparentColor)
                std::ranges::copy(std::array{colour.Red, colour.Green, colour.Blue}, pixels.begin() + at);
        }
        CHECK((pixels == frames.at(static_cast<std::size_t>(frame))));
    }
    DGifCloseFile(gif, nullptr);
    CHECK(hundredths == 30);
}

TEST_CASE("recording: too many colours are reduced to near ones") {
    std::vector<film::Colour> pixels;
    pixels.reserve(4096);
    for (int i = 0; i < 4096; ++i)
        pixels.emplace_back(i % 64, i / 64, 200);
    const film::Indexed indexed = film::reduceColours(pixels, 256);
    CHECK(indexed.palette.size() == 256);
    double worst = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i)
        worst = std::max(worst, glm::distance(Vec3(pixels[i]), Vec3(indexed.palette.at(indexed.indices[i]))));
    CHECK(worst < 3); // Cells of 4 by 4.
}

TEST_CASE(
    "recording: two gestures write the loop range as a GIF, and leave the playhead and earlier files alone") {
    Director director;
    director.editor.playback = {.time = 0.3, .range = editor::TimeRange{1, 1.12}};
    for (const char* name : {"walk.gif", "walk 2.gif"}) {
        director.times.clear();
        director.click("file.record");
        director.record();
        CHECK(contentsOf(director.folder / name).starts_with("GIF89a"));
        REQUIRE(director.times.size() == 3);
        CHECK(Vec3(director.times[0], director.times[1], director.times[2]) == Near{{1, 1.04, 1.08}, 1e-9});
        CHECK(director.editor.playback.time == 0.3);
    }
    CHECK(!director.editor.session.modified());
}

TEST_CASE(
    "recording: Cancel leaves nothing, and PNG frames replace someone else's picture only when told to") {
    Director director;
    const auto makeSmall = [&](std::string_view to) {
        director.fill("filmWidth", "16");
        director.fill("filmHeight", "16");
        director.fill("filmTo", to);
    };
    director.cancelAfter = 2;
    director.click("file.record");
    director.choose("filmFormat", "PNG frames");
    makeSmall("1600");
    director.record();
    CHECK(director.times.size() >= 2);
    CHECK(director.files() == 1);

    writeFile(director.folder / "walk-0002.png", "a painting");
    director.click("file.record");
    makeSmall("3f");
    director.record();
    CHECK(contentsOf(director.folder / "walk-0002.png") == "a painting");
    director.record();
    director.settle();
    CHECK(director.files() == 4);
    CHECK((scenery::readImage(contentsOf(director.folder / "walk-0002.png"))->pixels.at(255) ==
           scenery::Colour(90, 90, 90, 255)));
    CHECK(!film::strangerInTheWay({director.folder / "walk.png", {}, 60, 3}));
}

TEST_CASE("layout: the game view and the maximised view come and go on one key each") {
    User user(filmed);
    const float width = user.shell.viewportSize().x;
    user.press("6");
    CHECK(!user.sees("item/a"));
    CHECK(user.shell.inset().size.x == user.windowSize.x);
    CHECK(user.shell.inset().picture.layers[render::Picture::Objects].lines.empty());
    user.press("Escape");
    user.press("Space", {.shift = true});
    CHECK(user.shell.viewportSize().x == user.windowSize.x);
    user.click("scrubber");
    CHECK(user.editor.playback.time == doctest::Approx(1));
    user.press("Space", {.shift = true});
    CHECK(user.shell.viewportSize().x == width);
}

TEST_CASE("layout: the timeline grows with its rows up to its share, until its edge is dragged") {
    User user(filmed);
    const auto heightWith = [&](std::size_t tracks) {
        while (user.editor.session.document().tracks.size() < tracks)
            editor::perform(editor::action("add.path"), user.editor);
        user.settle();
        return user.shell.viewportSize().y;
    };
    const float three = heightWith(3);
    CHECK(user.editor.timeline.layout.rowsHeight >= 3 * editor::TimelineLayout::rowHeight);
    CHECK(three - heightWith(5) == 2 * editor::TimelineLayout::rowHeight);
    user.drag("split/bottom", {0, -100});
    const float dragged = heightWith(5);
    CHECK(heightWith(7) == dragged);
}

TEST_CASE("layout: in a camera's picture the flying keys fly, and C keeps the place") {
    User user(filmed);
    editor::perform(editor::action("add.cameraHere"), user.editor);
    user.fill("playhead", "2");
    user.send({ui::event::Move{user.placeOf("camera inset")}, ui::event::Button{1, true}});
    user.send({ui::event::Key{"D", true}});
    user.send({ui::event::Key{"D", false}, ui::event::Button{1, false}});
    CHECK(!user.editor.viewport.takesClicks());
    CHECK(user.editor.pilot->hasFlown(*user.editor.watchedCamera()));
    user.press("C");
    CHECK(user.track(1).as<doc::Path>()->points.at(1).arrive == 2);
}

TEST_CASE("layout: the inspector dresses a track as a guard") {
    User user(filmed);
    user.windowSize.y = 2000;
    user.click("item/a");
    user.choose("standIn", "Person");
    user.click("scenery.vision");
    user.fill("range", "12");
    CHECK(user.track().standIn->shape == doc::Prop::Person);
    CHECK(user.track().standIn->vision->range == 12);
}

TEST_CASE("layout: a track's own menu dresses it, in the view and in the list") {
    User user(filmed);
    for (const auto& [place, command] :
         {std::pair{"curve/a", "menu/scenery.car"}, {"item/a", "menu/scenery.vision"}}) {
        user.click(place, 1);
        user.click("menu/Stand-in");
        user.click(command);
    }
    CHECK(user.track().standIn->shape == doc::Prop::Car);
    CHECK(user.track().standIn->vision.has_value());
}

TEST_CASE(
    "recording: a bare scene is filmed from close by, with its ways; a camera's picture is left alone") {
    User user(filmed);
    user.editor.viewport.camera.distance = 200;
    ui::Take take = ui::Take::usual(user.editor, "a.gif", nullptr);
    const auto measure = [&] {
        ui::Shooting shooting(user.editor, take);
        shooting.compose(1, take.size);
        const auto& lines = shooting.picture.layers[render::Picture::Objects].lines;
        editor::Bounds seen;
        for (const render::Line& line : lines) {
            for (const glm::vec3& end : {line.from, line.to}) {
                const glm::vec4 clip = shooting.picture.toClip * glm::vec4(end, 1);
                seen.add(Vec3(clip) / static_cast<double>(clip.w));
            }
        }
        return lines.empty() ? 0 : (seen.high.x - seen.low.x) / 2;
    };
    CHECK(measure() > 0.75); // The share of the picture's width that the way covers.
    CHECK(measure() < 1);
    take.closesIn = false;
    CHECK(measure() < 0.1);
    take.guides = false;
    CHECK(measure() == 0);
    const ui::Take through =
        ui::Take::usual(user.editor, "a.gif", user.editor.session.scene().motions[0].get());
    CHECK(!(through.guides || through.closesIn));
}

TEST_CASE("recording: the dialog's preview plays without moving the playhead") {
    Director director;
    director.shell.recordWith({}, [](const render::Picture&, const glm::ivec2&, const glm::ivec2&, float) {});
    director.editor.playback.time = 0.3;
    director.click("file.record");
    CHECK(director.sees("film preview"));
    for (int i = 0; i < 3; ++i) // Until the backdrop has faded in.
        director.settle();
    CHECK(director.shell.wakeIn() == doctest::Approx(1.0 / 25));
    CHECK(director.editor.playback.time == 0.3);
}

} // namespace arcline::test
