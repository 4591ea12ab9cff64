#include "import/reading.hpp"

namespace arcline::test {

TEST_CASE("code's comments are no points, and its named vectors are") {
    for (const char* code :
         {"Vector3[] route = {\n Vector3.zero,\n new Vector3(4f, 0f, 0f),\n // new Vector3(9f, 9f, 9f),\n "
          "new Vector3(4f, 0f, 3f),\n};",
          "var route: Array[Vector3] = [\n\tVector3.ZERO, # (9, 9, 9)\n\tVector3.RIGHT * 4,\n\tVector3(4, 0, "
          "0) - 3 * Vector3.FORWARD]",
          "const way = [new THREE.Vector3(), /* new THREE.Vector3(9, 9, 9),\n */ {x: 4, y: 0, z: 0}, [4, 0, "
          "3]];",
          "way.Add(new Vector3());\nway.Add(new(4, 0, 0));\nlook = Quaternion.Euler(0, 90, 0);\nway.Add(new "
          "Vector3 { z = 3, x = 4 });",
          "Vector3 a = Vector3.zero;\nVector3 b = -Vector3.left * 4f;\nColor c = new Color(1, 0, "
          "0);\nVector3 d = new Vector3(4, 0, 3);",
          "pos: (0, 0, 0) rot: (0, 90, 0)\npos: (4, 0, 0) rot: (0, 90, 0)\npos: (4, 0, 3) rot: (0, 0, 0)",
          "std::vector<glm::vec3> p{glm::vec3(0),\n#if 0\n{9, 9, 9},\n#endif\n{4, 0, 0}, glm::vec3{4.f, 0, "
          "3}};"}) {
        INFO(std::string(code));
        const Reading reading(code, {.name = "way.txt"});
        CHECK(reading.scene.motions.size() == 1);
        CHECK(reading.points() == Points{{0, 0, 0}, {4, 0, 0}, {4, 0, 3}});
    }
    CHECK(Reading("[Vector2.UP, Vector2.up]").points() == Points{{0, -1, 0}, {0, 1, 0}});
}

TEST_CASE("each list in code is a path") {
    const Reading code("Vector3 spawn = new Vector3(9, 9, 9);\nVector3[] a = {Vector3.zero, Vector3.up};\n"
                       "Vector3[] b =\n{\nVector3.one, Vector3.forward};");
    REQUIRE(code.scene.motions.size() == 2);
    CHECK(code.track(1).name == "b");
    CHECK(code.points(1) == Points{{1, 1, 1}, {0, 0, 1}});
    CHECK(code.says("in no list"));
    CHECK(Reading("ways = [[(0, 0), (1, 0)], [(5, 5), (6, 5)]]").points(1) == Points{{5, 5, 0}, {6, 5, 0}});
}

TEST_CASE("a point that code works out when it runs is an error") {
    for (const char* item :
         {"transform.position", "home + Vector3.up", "Vector3.up * height", "new Vector3(x, 0, 1)",
          "new Vector3(1 + 2, 0, 1)", "Vector3.one.normalized", "home - Vector3.up"}) {
        INFO(std::string(item));
        const Failure error =
            importer::read(std::string("p = {Vector3.zero,\n") + item + ",\nVector3.one};").document.error();
        CHECK(error.message.english().ends_with("is not two or three numbers"));
        CHECK(error.line == 2);
    }
}

} // namespace arcline::test
