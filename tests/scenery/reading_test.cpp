#include "scenery/asset.hpp"
#include "scenery/shapes.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <cstring>

namespace arcline::test {
namespace {

using scenery::Asset;
using scenery::Colour;

struct Files {
    TemporaryFolder folder;

    Expected<std::shared_ptr<const Asset>> attempt(std::string_view name, std::string_view bytes) const {
        writeFile(folder / name, bytes);
        scenery::Loading loading{folder / name};
        return scenery::load(loading);
    }
    Asset read(std::string_view name, std::string_view bytes) const {
        const auto asset = attempt(name, bytes);
        REQUIRE_MESSAGE(static_cast<bool>(asset), asset.error().message.english());
        return **asset;
    }
    void refuses(std::string_view name, std::string_view bytes, std::string_view cause) const {
        const auto asset = attempt(name, bytes);
        REQUIRE_MESSAGE(!asset, cause);
        CHECK_MESSAGE(asset.error().message.english().find(cause) != std::string::npos,
                      asset.error().message.english());
    }
};

// Twice the area, along the side that the faces look to.
Vec3 facingOf(const Asset& asset) {
    Vec3 sum(0);
    for (const glm::uvec3& face : asset.triangles)
        sum += glm::cross(asset.positions[face.y] - asset.positions[face.x],
                          asset.positions[face.z] - asset.positions[face.x]);
    return sum;
}

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    std::string bytes(numbers.size() * sizeof(Number), '\0');
    std::memcpy(bytes.data(), numbers.data(), bytes.size());
    return bytes;
}

// A unit square as a strip, then the indices of a fan, then a sparse index and value.
std::string squareBuffer() {
    return bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}) + bytesOf<std::uint16_t>({0, 1, 3, 2, 3, 0}) +
           bytesOf<float>({1, 1, 5});
}

struct Gltf {
    std::string nodes = R"({"mesh": 0})";
    std::string primitive = R"("mode": 5)";
    std::string accessor = R"("count": 4)";
    std::string buffer{};
    std::string keys{};

    std::string json() const {
        return concat(R"({"asset": {"version": "2.0"}, )", keys, R"("nodes": [)", nodes, R"(],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, )",
                      primitive, R"(}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2159, 0, 1]}}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", )",
                      accessor, R"(},
                          {"bufferView": 0, "byteOffset": 48, "componentType": 5123, "type": "SCALAR", "count": 4}],
            "bufferViews": [{"buffer": 0, "byteLength": 72}], "buffers": [{)",
                      buffer, R"("byteLength": 72}]})");
    }
    std::string glb() const {
        std::string text = json();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto size = static_cast<std::uint32_t>(text.size());
        return "glTF" + bytesOf<std::uint32_t>({2, 28 + size + 72, size}) + "JSON" + text +
               bytesOf<std::uint32_t>({72, 0x004E4942}) + squareBuffer();
    }
};

} // namespace

TEST_CASE("an OBJ reads the same however it was saved") {
    const Files files;
    const std::string clean = "v 0 0 0\nv 1.5 0 0\nv 1.5 2 0\nv 0 2 0\nf 1 2 3 4\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : clean)
        wide += {letter, '\0'};
    for (const std::string& text : std::vector<std::string>{
             clean, wide, "\xEF\xBB\xBF" + clean, "v 0 0 0\r\nv 1,5 0 0\r\nv 1,5 2 0\r\nv 0 2 0\r\nf 1 2 3 4",
             "f 1/1/1 2//1 3/0/0 4 # a quad\rv 0 0 0\r\tv\t+1.5 0 0\rv 15e-1 2 0\rv 0 2 0\r",
             "# C:\\art\\\nv 0 0 0\nv 1.5 0 0\nv 1.5 2 0\nv 0 2 0\nf -4 -3 \\\n -2 -1\n"})
        CHECK(facingOf(files.read("関卡 1.OBJ", text)) == Near{{0, 0, 6}});
}

TEST_CASE("an OBJ takes its colours from materials with any name, or from its vertices") {
    const Files files;
    const std::string obj = "mtllib my 材质.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 9 9 0\n"
                            "usemtl dark red\nf 1 2 3\nusemtl dark blue\nf 2 4 3\n";
    CHECK(files.read("a.obj", obj).notes.size() == 1);
    writeFile(files.folder / "my 材质.mtl", "newmtl dark red\nKd 1 0 0\nnewmtl dark blue\nKd 0 0 0,2\n");
    const Asset asset = files.read("a.obj", obj);
    CHECK(asset.notes.empty());
    for (int corner = 0; corner < 3; ++corner) {
        CHECK(asset.colours[asset.triangles[0][corner]] == Colour(255, 0, 0, 255));
        CHECK(asset.colours[asset.triangles[1][corner]] == Colour(0, 0, 51, 255));
    }
    CHECK(files.read("b.obj", "v 0 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 1 0 0 1 0\nf 1 2 3").colours[2] ==
          Colour(0, 255, 0, 255));
}

TEST_CASE("a faulty OBJ is refused with its line and cause") {
    const Files files;
    files.refuses("a.obj", "v 0 0 0\nv 1 x 0\n", R"(line 2: "x" is not a number)");
    files.refuses("a.obj", "v 0 0 0\nv 1 0\n", "line 2: a vertex has three numbers");
    files.refuses("a.obj", "v 0 0 0\nf 1 1 7\n", "line 2: a face names vertex 7");
    files.refuses("a.obj", "v 0 0 0\nf 1 1 -2\n", "line 2: a face names vertex -2");
    files.refuses("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n", "Import it as a path");
    files.refuses("a.obj", "v 1e30 0 0\nf 1 1 1\n", "a billion units");
    files.refuses("a.glb", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
    files.refuses("a.fbx", "Kaydara", "Export it as one of those");
}

TEST_CASE("glTF gives strips, fans, sparse accessors, node transforms and base colours") {
    const Files files;
    CHECK(facingOf(files.read("a.glb", Gltf{}.glb())) == Near{{0, 0, 2}});
    const Asset fan =
        files.read("a.glb", Gltf{.primitive = R"("mode": 6, "indices": 1, "material": 0)"}.glb());
    CHECK(facingOf(fan) == Near{{0, 0, 2}});
    CHECK(fan.colours[0] == Colour(255, 128, 0, 255));

    const Gltf sparse{.accessor =
                          R"("count": 4, "sparse": {"count": 1, "values": {"bufferView": 0, "byteOffset": 60},
        "indices": {"bufferView": 0, "byteOffset": 56, "componentType": 5123}})"};
    CHECK(Vec3(files.read("a.glb", sparse.glb()).positions[3]) == Near{{1, 1, 5}});

    const Asset nested =
        files.read("a.glb", Gltf{.nodes = R"({"mesh": 0, "scale": [-2, 1, 1], "translation": [0, 0, 3]},
        {"children": [0], "rotation": [0, 0.70710678, 0, 0.70710678], "translation": [10, 0, 0]})"}
                                .glb());
    CHECK(Vec3(nested.positions[3]) == Near{{13, 1, 2}});
    CHECK(facingOf(nested) == Near{{4, 0, 0}});
}

TEST_CASE("glTF leaves out hidden nodes, and places each instance and morph") {
    const Files files;
    const Asset visible = files.read(
        "a.glb",
        Gltf{.nodes = R"({"mesh": 0}, {"mesh": 0},
        {"children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}})",
             .keys = R"("extensionsRequired": ["KHR_node_visibility"], "images": [{"uri": "gone.png"}], )"}
            .glb());
    CHECK(visible.triangles.size() == 2);
    // The square's own corners serve as the instances' places, and as the morph's shifts.
    const Asset instanced = files.read("a.glb", Gltf{.nodes = R"({"mesh": 0, "scale": [2, 2, 2],
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})"}
                                                    .glb());
    REQUIRE(instanced.positions.size() == 16);
    CHECK(Vec3(instanced.positions[15]) == Near{{4, 4, 0}});
    const Gltf morphed{.nodes = R"({"mesh": 0, "weights": [0.5]})",
                       .primitive = R"("targets": [{"POSITION": 0}])"};
    CHECK(Vec3(files.read("a.glb", morphed.glb()).positions[3]) == Near{{1.5, 1.5, 0}});
}

TEST_CASE("a glTF's buffer may be a file or a data URI, but no URL") {
    const Files files;
    const std::string beside = Gltf{.buffer = R"("uri": "a+%E6%96%B9%20b.bin", )"}.json();
    files.refuses("a.gltf", beside, "no such file");
    writeFile(files.folder / "a+方 b.bin", squareBuffer() + "padding");
    CHECK(files.read("a.gltf", beside).triangles.size() == 2);
    const Gltf embedded{.buffer = R"("uri": "data:application/gltf-buffer;base64,)"
                                  "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAgD8AAAAAAAABAAMAAg"
                                  "ADAAAAAACAPwAAgD8AAKBA\", "};
    CHECK(facingOf(files.read("a.gltf", embedded.json())) == Near{{0, 0, 2}});
    files.refuses("a.gltf", Gltf{.buffer = R"("uri": "https://example.invalid/a.bin", )"}.json(),
                  "does not fetch");
}

TEST_CASE("a faulty glTF is refused with its cause") {
    const Files files;
    files.refuses("a.glb", Gltf{.keys = R"("extensionsRequired": ["KHR_draco_mesh_compression"], )"}.glb(),
                  "Draco");
    files.refuses("a.glb", Gltf{.accessor = R"("count": 7)"}.glb(), "accessors[0] reaches past");
    files.refuses("a.glb", Gltf{.primitive = R"("mode": 6, "indices": 1)", .accessor = R"("count": 3)"}.glb(),
                  "the index 3");
    files.refuses("a.glb", Gltf{.primitive = R"("material": 4)"}.glb(), "materials[4]");
    files.refuses("a.glb", Gltf{.nodes = R"({"children": [1]}, {"children": [1]})"}.glb(),
                  "its own ancestor");
    files.refuses("a.glb", Gltf{.primitive = R"("mode": 1)"}.glb(), "no triangles");
    files.refuses(
        "a.glb",
        Gltf{.keys = R"("extras": )" + std::string(100'000, '[') + std::string(100'000, ']') + ","}.glb(),
        "nested");
    std::string overlong = Gltf{}.glb();
    overlong[overlong.size() - 80] += 8;
    files.refuses("a.glb", overlong, "cut short");
}

TEST_CASE("an image is a rectangle of one unit a pixel") {
    const Files files;
    const Asset image = files.read("map.PNG", tinyPng());
    CHECK(image.pixels == std::vector{Colour(255, 0, 0, 255), Colour(0, 0, 255, 128)});
    CHECK(facingOf(image) == Near{{0, 0, 4}});
    files.refuses("map.jpg", "GIF89a", "not a PNG or JPEG");
}

TEST_CASE("a file that is cut short or has a byte changed is refused, or gives faces that are all there") {
    const Files files;
    Dice dice(8);
    for (const auto& [name, whole] :
         {std::pair("a.glb", Gltf{.primitive = R"("mode": 6, "indices": 1)"}.glb()),
          std::pair("a.obj", boxObj(Vec3(0), Vec3(1))), std::pair("a.png", tinyPng())}) {
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string changed = whole;
            changed[at] = static_cast<char>(at % 2 == 0 ? dice.between('-', ':') : dice.between(-128, 127));
            for (const std::string& bytes : {whole.substr(0, at), changed}) {
                const auto asset = files.attempt(name, bytes);
                if (!asset) continue;
                for (const glm::uvec3& face : (*asset)->triangles)
                    CHECK(std::max({face.x, face.y, face.z}) < (*asset)->positions.size());
            }
        }
    }
}

} // namespace arcline::test
