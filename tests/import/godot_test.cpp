#include "base/text.hpp"
#include "import/reading.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view hundredAcross =
    R"(_data = {"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 0)})";

// A route under the last of the nodes.
Points routeUnder(std::string_view nodes, std::string_view parent = ".") {
    return Reading(concat("[gd_scene format=3]\n[sub_resource type=\"Curve2D\" id=\"c\"]\n", hundredAcross,
                          "\n[node name=\"Map\" type=\"Control\"]\n", nodes,
                          "\n[node name=\"Route\" type=\"Path2D\" parent=\"", parent,
                          "\"]\ncurve = SubResource(\"c\")\n"))
        .points();
}

} // namespace

TEST_CASE("a Godot control turns about its pivot, and lies where its anchors put it") {
    CHECK(routeUnder("scale = Vector2(2, 2)\npivot_offset = Vector2(100, 100)") ==
          Points{{-100, 100, 0}, {100, 100, 0}});
    CHECK(routeUnder("margin_left = 5.0\nrect_rotation = 90.0\nrect_pivot_offset = Vector2( 10, 0 )") ==
          Points{{15, 10, 0}, {15, -90, 0}});
    CHECK(
        routeUnder("offset_right = 40.0\nscale = Vector2(2, 2)\npivot_offset_ratio = Vector2(0.5, 0)")[0].x ==
        -20);
    CHECK(routeUnder(
              "offset_right = 200.0\noffset_bottom = 80.0\n[node name=\"Pin\" type=\"Panel\" parent=\".\"]\n"
              "anchor_left = 0.5\nanchor_top = 1.0\nanchor_right = 0.5\nanchor_bottom = 1.0\noffset_left = "
              "-20.0",
              "Pin")[0] == Vec3(80, -80, 0));
    CHECK(routeUnder("anchor_left = 0.5\nanchor_right = 0.5")[0].x == 576);
}

TEST_CASE("a Godot scene brings the scenes that it instances and the curves that it links") {
    const TemporaryFolder project;
    std::filesystem::create_directory(project / "levels");
    writeFile(project / "project.godot", "");
    writeFile(project / "way.tres",
              concat("[gd_resource type=\"Curve2D\" format=3]\n[resource]\n", hundredAcross));
    writeFile(project / "guard.tscn", R"([gd_scene format=3]
[ext_resource type="Curve2D" path="res://way.tres" id="1"]
[ext_resource type="PackedScene" path="guard.tscn" id="2"]
[node name="Guard" type="Node2D"]
position = Vector2(999, 0)
scale = Vector2(2, 2)
[node name="Beat" type="Path2D" parent="."]
position = Vector2(0, 5)
curve = ExtResource("1")
[node name="Itself" parent="." instance=ExtResource("2")])");
    const std::string level = R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://guard.tscn" id="1"]
[node name="Level" type="Node2D"]
[node name="A" parent="." instance=ExtResource("1")]
position = Vector2(10, 0)
[node name="B" parent="." instance=ExtResource("1")]
[node name="Beat" parent="B" index="0"]
position = Vector2(0, 7))";
    const Reading scene(level, {.folder = project / "levels"});
    REQUIRE(scene.scene.motions.size() == 2);
    CHECK(scene.track(0).name == "A/Beat");
    CHECK(scene.points(0) == Points{{10, -10, 0}, {210, -10, 0}});
    CHECK(scene.points(1)[0] == Vec3(999, -14, 0));
    writeFile(project / "way.tres", "[gd_resource\n");
    CHECK(isRefused(level, "\"way.tres\", cannot be read", {.folder = project / "levels"}));
}

TEST_CASE("a Godot curve leans with its node") {
    const Reading scene(R"([gd_scene format=3]
[sub_resource type="Curve3D" id="c"]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9)}
[node name="Rail" type="Path3D"]
transform = Transform3D(0, -1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0)
curve = SubResource("c"))");
    CHECK(scene.scene.motions[0]->pose(1).rotation * Vec3(0, 1, 0) == Near{{-1, 0, 0}});
}

} // namespace arcline::test
