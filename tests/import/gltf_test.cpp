#include "cli/cli.hpp"
#include "curves/rotation.hpp"
#include "import/reading.hpp"

#include <bit>
#include <sstream>

namespace arcline::test {
namespace {

// One animation, with its keys in a file beside it.
class AnimatedFile {
public:
    explicit AnimatedFile(std::string_view nodes, std::string_view more = "")
        : head_(concat(more, R"("nodes": [)", nodes, "]")) {}

    AnimatedFile& animate(int node, std::string_view path, std::string_view blend,
                          const std::vector<double>& times, const std::vector<double>& values) {
        const std::string comma = count_ > 0 ? "," : "";
        channels_ += concat(comma, R"({"sampler": )", count_, R"(, "target": {"node": )", node,
                            R"(, "path": ")", path, "\"}}");
        samplers_ += concat(comma, R"({"input": )", 2 * count_, R"(, "output": )", 2 * count_ + 1,
                            R"(, "interpolation": ")", blend, "\"}");
        accessors_ += concat(comma, accessorOf(times, 1), ",");
        accessors_ += accessorOf(values, path == "rotation" ? 4 : 3);
        ++count_;
        return *this;
    }
    std::string text() const {
        writeFile(folder / "keys.bin", buffer_);
        return concat(R"({"asset": {"version": "2.0"}, )", head_, R"(, "animations": [{"channels": [)",
                      channels_, R"(], "samplers": [)", samplers_, R"(]}], "accessors": [)", accessors_,
                      R"(], "bufferViews": [{"buffer": 0, "byteLength": )", buffer_.size(),
                      R"(}], "buffers": [{"uri": "keys.bin", "byteLength": )", buffer_.size(), "}]}");
    }
    Reading read(importer::Options options = {}) const {
        options.folder = folder.path();
        return Reading(text(), options);
    }
    bool refuses(std::string_view words) const { return isRefused(text(), words, {.folder = folder.path()}); }

    TemporaryFolder folder;

private:
    std::string accessorOf(const std::vector<double>& numbers, std::size_t width) {
        const std::size_t offset = buffer_.size();
        for (const double number : numbers)
            buffer_.append(std::bit_cast<std::array<char, 4>>(static_cast<float>(number)).data(), 4);
        return concat(R"({"bufferView": 0, "componentType": 5126, "byteOffset": )", offset, R"(, "count": )",
                      numbers.size() / width, R"(, "type": ")", width == 1 ? "SCALAR" : concat("VEC", width),
                      "\"}");
    }

    std::string head_;
    std::string buffer_;
    std::string channels_;
    std::string samplers_;
    std::string accessors_;
    int count_ = 0;
};

std::vector<double> turnsAbout(const Vec3& axis, std::initializer_list<double> degrees) {
    std::vector<double> numbers;
    for (const double angle : degrees) {
        const Quat turn = curves::aboutAxis(axis, toRadians(angle));
        numbers.insert(numbers.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    return numbers;
}

double degreesOff(const Reading& reading, double time, const Quat& expected, std::size_t track = 0) {
    return toDegrees(curves::angleBetween(reading.scene.motions.at(track)->pose(time).rotation, expected));
}

} // namespace

TEST_CASE("glTF: keys become points, under parents that stand still") {
    AnimatedFile file(R"({"children": [1, 2, 3], "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,10,0,1]},
        {"name": "slides", "translation": [99, 0, 0]}, {"name": "steps"}, {})");
    file.animate(1, "translation", "LINEAR", {1, 2, 4}, {0, 0, 0, 1, 0, 0, 1, 0, 4})
        .animate(2, "translation", "STEP", {0, 1, 2}, {0, 0, 0, 1, 0, 0, 2, 0, 0})
        .animate(3, "translation", "CUBICSPLINE", {0, 2, 3},
                 {0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 6, 4, 0, 0, 0, 0, 6, 0, 0, 0, 5, 0, 0, 0, 0, 0});
    const Reading reading = file.read();
    CHECK(reading.scene.document.handedness == doc::Handedness::Right);
    CHECK(reading.track(0).start->offset == 1);
    CHECK(reading.at(0) == Near{{0, 10, 0}});
    CHECK(reading.at(3) == Near{{2, 10, 4}});
    CHECK(reading.scene.motions[1]->position(0.9989) == Near{{0, 10, 0}});
    CHECK(reading.scene.motions[1]->position(1) == Near{{2, 10, 0}});
    // Halfway, a Hermite curve is at the mean plus an eighth of the span times the tangents' difference.
    CHECK(reading.track(2).name == "node 3");
    CHECK(reading.scene.motions[2]->position(1) == Near{{4, 11.5, -3}});
    CHECK(reading.scene.motions[2]->position(2.5) == Near{{9, 10, 1.5}});
}

TEST_CASE("glTF: keys before zero, and two at one time, are played as exporters mean them") {
    AnimatedFile file("{}");
    const Reading reading =
        file.animate(0, "translation", "LINEAR", {-1, 1, 1, 2}, {0, 0, 0, 2, 0, 0, 8, 0, 0, 9, 0, 0}).read();
    CHECK(reading.at(0) == Near{{1, 0, 0}});
    CHECK(reading.at(1.5) == Near{{8.5, 0, 0}});
}

TEST_CASE("glTF: a node on a turning parent is followed, and riders and joints are skipped") {
    AnimatedFile file(
        R"({"name": "hub", "children": [1]}, {"name": "seat", "translation": [20, 0, 0], "children": [2]},
        {"name": "rider", "translation": [0, 1, 0]}, {"name": "bone"})",
        R"("skins": [{"joints": [3]}],)");
    file.animate(0, "rotation", "LINEAR", {0, 1, 2, 3}, turnsAbout(unitY, {0, 120, 240, 360}))
        .animate(3, "translation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0});
    const Reading reading = file.read();
    REQUIRE(reading.scene.motions.size() == 1);
    CHECK(reading.track().name == "seat");
    for (double time = 0; time < 3; time += 0.0137) {
        const Quat turn = curves::aboutAxis(unitY, toRadians(120 * time));
        CHECK(reading.at(time) == Near{turn * Vec3(20, 0, 0)});
        CHECK(degreesOff(reading, time, turn) < 0.1);
    }
    CHECK(reading.track().channels.at(0).keys.back().value.numbers.y == doctest::Approx(360));
    for (const char* skipped : {"joints", "only ride", "only turn"})
        CHECK_MESSAGE(reading.says(skipped), skipped);
}

TEST_CASE("glTF: rotations pass through the vertical, outlast the move, and follow the document's axes") {
    for (const Vec3& axis : {unitX, glm::normalize(Vec3(1, 0.01, 0)), glm::normalize(Vec3(1, 2, 3))}) {
        AnimatedFile file("{}");
        file.animate(0, "translation", "LINEAR", {1, 2}, {0, 0, 0, 1, 2, 3})
            .animate(0, "rotation", "LINEAR", {0, 1, 2, 3}, turnsAbout(axis, {0, 150, 300, 450}));
        const Reading right = file.read();
        const Reading left = file.read({.into = importer::Destination{}});
        const Reading upright = file.read({.up = importer::UpAxis::Z});
        CHECK(right.at(1) == Near{{0, 0, 0}});
        CHECK(left.at(1.5) == Near{{-0.5, 1, 1.5}});
        for (double time = 0; time < 3; time += 0.0071) {
            const Quat turn = curves::aboutAxis(axis, toRadians(150 * time));
            CHECK(degreesOff(right, time, turn) < 0.1);
            CHECK(degreesOff(left, time, Quat(turn.w, turn.x, -turn.y, -turn.z)) < 0.1);
            CHECK(degreesOff(upright, time, curves::aboutAxis(unitX, -pi / 2) * turn) < 0.1);
        }
    }
}

TEST_CASE("glTF: a camera keeps its node's rotation, or gets a lens that looks the same way") {
    using importer::Cameras;
    AnimatedFile file(R"({"camera": 0})",
                      R"("cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}],)");
    const Vec3 axis = glm::normalize(Vec3(1, 2, 3));
    file.animate(0, "translation", "LINEAR", {0, 2}, {0, 0, 0, 1, 0, 0})
        .animate(0, "rotation", "LINEAR", {0, 2}, turnsAbout(axis, {20, 120}));
    const Quat turn = curves::aboutAxis(axis, toRadians(70));
    const Reading plain = file.read();
    CHECK(degreesOff(plain, 1, turn) < 0.1);
    CHECK_FALSE(plain.track().lens);
    CHECK(plain.says("use --cameras"));
    for (const doc::Handedness side : {doc::Handedness::Right, doc::Handedness::Left}) {
        const Vec3 mirror(side == doc::Handedness::Left ? -1 : 1, 1, 1);
        const Reading seen = file.read({.cameras = Cameras::Lens, .into = importer::Destination{side}});
        const Pose pose = seen.scene.motions.at(0)->pose(1);
        CHECK(pose.fov == doctest::Approx(toDegrees(0.5)));
        CHECK(pose.rotation * unitZ == Near{mirror * (turn * -unitZ), 0.002});
        CHECK(pose.rotation * unitY == Near{mirror * (turn * unitY), 0.002});
    }
}

TEST_CASE("glTF: of several animations, each names its tracks") {
    AnimatedFile file(R"({"name": "door"})");
    std::string text = file.animate(0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0}).text();
    const std::size_t first = text.find(R"("channels")");
    text.insert(first, concat(R"("name": "open", )",
                              text.substr(first, text.find(R"(], "accessors")") - first), ", {"));
    const Reading reading(text, {.folder = file.folder.path()});
    CHECK(reading.track(0).name == "open/door");
    CHECK(reading.track(1).name == "animation 1/door");
    writeFile(file.folder / "keys.bin", "version https://git-lfs.github.com/spec/v1");
    CHECK(isRefused(text, "git lfs pull", {.folder = file.folder.path()}));
}

TEST_CASE("glTF: our own export comes back within its tolerance") {
    const TemporaryFolder folder;
    const std::string solid =
        R"({"name": "rail", "type": "path", "duration": 3, "start": 0.5, "ease": "inOutQuad", "bank": 1,
        "lens": {"fov": 40}, "points": [[0, 1, 0], [4, 3, 2], [1, 0, 7]]},
        {"name": "shell", "type": "launch", "from": [0, 0, 0], "to": [9, 0, 3], "duration": 2, "spin": [200, 0, 40]})";
    const std::string flat =
        R"({"name": "bat", "type": "path", "closed": true, "points": [[0, 0], [4, 3], [1, 7]]})";
    for (const auto& [tracks, keys] : {std::pair(solid, ""), std::pair(flat, R"("plane": "xy",)")}) {
        const motion::SolvedScene scene = sceneOf(tracks, keys);
        writeFile(folder / "own.json", documentText(tracks, keys));
        for (const auto& [name, blend] : {std::pair("own.glb", "linear"), std::pair("own.gltf", "cubic")}) {
            std::ostringstream unread;
            REQUIRE(cli::run(std::vector<std::string>{"export", utf8(folder / "own.json"), "--to", "gltf",
                                                      "--keys", blend, "-o", utf8(folder / name)},
                             unread, unread) == 0);
            const Reading reading = Reading::ofFile(
                folder / name, {.into = importer::Destination{.plane = scene.document.plane}});
            REQUIRE(reading.scene.motions.size() == scene.motions.size());
            for (std::size_t i = 0; i < scene.motions.size(); ++i) {
                CHECK(reading.track(i).name == scene.motions[i]->track->name);
                CHECK(reading.track(i).lens == scene.motions[i]->track->lens);
                for (double time = 0; time < 3.5; time += 0.031) {
                    const Pose pose = scene.motions[i]->pose(time);
                    CHECK(reading.scene.motions[i]->position(time) == Near{pose.position});
                    CHECK(degreesOff(reading, time, pose.rotation, i) <
                          0.6); // The export's 0.5°, and our 0.1°.
                }
            }
        }
    }
}

TEST_CASE("glTF: a track collides with the still meshes of its own file, and not with those that move") {
    // The first node's keys serve as a triangle, which the second flies through.
    const auto hits = [](const char* nodes, const std::string& scenery) {
        AnimatedFile file(nodes, R"("meshes": [{"primitives": [{"attributes": {"POSITION": 1}}]}],)");
        file.animate(0, "translation", "LINEAR", {0, 1, 2}, {-9, -9, 0, 9, -9, 0, 0, 9, 0})
            .animate(1, "translation", "LINEAR", {0, 1}, {0, 0, -5, 0, 0, 5});
        writeFile(file.folder / "own.gltf", file.text());
        writeFile(file.folder / scenery, file.text());
        std::ostringstream imported;
        std::ostringstream told;
        REQUIRE(cli::run(std::vector<std::string>{"import", utf8(file.folder / "own.gltf"), "-o", "-"},
                         imported, told) == 0);
        writeFile(file.folder / "level.json",
                  concat(R"({"scenery": [{"file": ")", scenery, R"("}],)", imported.str().substr(1)));
        cli::run(std::vector<std::string>{"check", utf8(file.folder / "level.json")}, told, told);
        return told.str().find("hits") != std::string::npos;
    };
    CHECK(hits(R"({}, {}, {"mesh": 0})", "own.gltf"));
    CHECK(!hits(R"({}, {"mesh": 0})", "own.gltf"));
    CHECK(!hits(R"({}, {"children": [2]}, {"mesh": 0})", "own.gltf"));
    CHECK(hits(R"({}, {"mesh": 0})", "other.gltf"));
}

TEST_CASE("glTF: compressed meshes do not keep the animation from being read") {
    AnimatedFile file("{}", R"("extensionsRequired": ["KHR_draco_mesh_compression"],
        "meshes": [{"primitives": [{"attributes": {}, "indices": 9}]}],)");
    CHECK(file.animate(0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0}).read().at(1) == Near{unitX});
}

TEST_CASE("glTF: damaged animations are refused") {
    const std::vector<double> move{0, 0, 0, 1, 0, 0};
    CHECK(AnimatedFile(R"({"children": [1]}, {"children": [0]})")
              .animate(0, "translation", "LINEAR", {0, 1}, move)
              .refuses("its own ancestor"));
    CHECK(AnimatedFile("{}").animate(5, "translation", "LINEAR", {0, 1}, move).refuses("nodes[5]"));
    CHECK(AnimatedFile("{}").animate(0, "translation", "LINEAR", {1, 0}, move).refuses("do not rise"));
    CHECK(AnimatedFile("{}")
              .animate(0, "translation", "CUBICSPLINE", {0, 1}, move)
              .refuses("a value for each time"));
    CHECK(
        AnimatedFile("{}").animate(0, "translation", "LINEAR", {0, infinity}, move).refuses("out of range"));
    CHECK(isRefused(AnimatedFile("{}").animate(0, "translation", "LINEAR", {0, 1}, move).text(),
                    "keys.bin: there is no such file"));
}

} // namespace arcline::test
