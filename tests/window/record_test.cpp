// The real renderer and encoders, as ffmpeg reads their files back.
#include "base/text.hpp"
#include "window/desktop.hpp"

namespace arcline::test {
namespace {

struct Cinema : Desktop {
    Cinema(std::string_view tracks, std::string_view keys) : Desktop(320, 240) {
        writeFile(folder / "scene.json", documentText(tracks, keys));
    }
    int record(std::string_view name, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {ARCLINE_EDITOR, utf8(folder / "scene.json"), "--record",
                                         utf8(folder / name), "--size", "160x90"});
        return run(options);
    }
    void load(std::string_view name) {
        REQUIRE(run({"ffmpeg", "-v", "error", "-y", "-i", utf8(folder / name), "-vsync", "0", "-f",
                     "rawvideo", "-pix_fmt", "rgb24", utf8(folder / "raw")}) == 0);
        pixels = contentsOf(folder / "raw");
    }
    std::size_t frames() const { return pixels.size() / 3 / 160 / 90; }
    Vec3 colourAt(std::size_t frame, std::size_t x, std::size_t y) const {
        const auto byte = [&](std::size_t i) {
            return static_cast<unsigned char>(pixels.at(3 * ((frame * 90 + y) * 160 + x) + i));
        };
        return {byte(0), byte(1), byte(2)};
    }
    bool isRed(std::size_t frame, std::size_t x, std::size_t y) const {
        return colourAt(frame, x, y).r > colourAt(frame, x, y).g + 60;
    }

    std::string pixels;
};

// The camera shows 10 pixels a metre. The ball is behind the wall at 0.5 s.
constexpr std::string_view rolling = R"(
    {"name": "ball", "type": "path", "color": "#ff0000", "radius": 1, "duration": 1, "points": [[-6, 2, 5], [6, 2, 5]]},
    {"name": "eye", "type": "path", "points": [[0, 2, -10]], "facing": "fixed", "lens": {"size": 4.5}})";
constexpr std::string_view walled = R"("editor": {"standIns": {"ball": {"shape": "ball"}}},
    "obstacles": [{"name": "wall", "shape": "box", "center": [0, 2, 0], "size": [3, 4, 1]}],)";

} // namespace

TEST_CASE("--record writes what the camera sees in each format, and a wall hides what is behind it") {
    Cinema cinema(rolling, walled);
    for (const auto& [name, read] :
         {std::pair{"a b.gif", "a b.gif"}, {"a b.mp4", "a b.mp4"}, {"a.png", "a-%04d.png"}}) {
        INFO(std::string(name));
        REQUIRE(cinema.record(name, {"--camera", "eye", "--range", "0,1", "--fps", "4"}) == 0);
        cinema.load(read);
        REQUIRE(cinema.frames() == 4);
        CHECK(cinema.isRed(0, 20, 44));
        CHECK(!cinema.isRed(0, 50, 44));
        CHECK(cinema.isRed(1, 50, 44));
        CHECK(!cinema.isRed(2, 80, 44));
        CHECK(cinema.isRed(3, 110, 44));
        CHECK(cinema.record(name, {"--range", "0,1", "--fps", "2"}) == 0); // It replaces itself.
        cinema.load(read);
        CHECK(cinema.frames() == 2);
    }
}

TEST_CASE("--record draws the ways of a bare scene, unless its guides are off") {
    Cinema cinema(R"({"name": "a", "type": "path", "color": "#ff0000", "points": [[-70, 0], [70, 0]]})",
                  R"("plane": "xy", "editor": {"screen": [160, 90]},)");
    const auto redAhead = [&](std::vector<std::string> options) {
        options.insert(options.end(), {"--range", "0,1", "--fps", "1"});
        REQUIRE(cinema.record("a.png", options) == 0);
        cinema.load("a-%04d.png");
        const Vec3 sum = cinema.colourAt(0, 120, 44) + cinema.colourAt(0, 120, 45);
        return sum.r - sum.g;
    };
    CHECK(redAhead({}) > 20);
    CHECK(redAhead({"--guides", "off"}) <= 0);
}

TEST_CASE("--record refuses bad options and other people's files") {
    const Cinema cinema(rolling, walled);
    CHECK(cinema.record("a.avi") == 2);
    CHECK(cinema.record("a.gif", {"--range", "2,1"}) == 2);
    CHECK(cinema.record("a.gif", {"--range", "0,1e6"}) == 1);
    CHECK(cinema.record("a.gif", {"--camera", "ball"}) == 1);
    CHECK(!std::filesystem::exists(cinema.folder / "a.gif"));
    writeFile(cinema.folder / "a.gif", "GIF89a of a cat");
    CHECK(cinema.record("a.gif", {"--fps", "1"}) == 1);
    CHECK(contentsOf(cinema.folder / "a.gif") == "GIF89a of a cat");
    CHECK(cinema.record("a.gif", {"--range", "0,1", "--fps", "1", "--force"}) == 0);
}

} // namespace arcline::test
