// The objects of a Unity scene or prefab. A scene is mostly meshes and lights, so an object is parsed only
// when it is asked for.
#pragma once

#include "import/job.hpp"
#include "import/placement.hpp"

#include <cstdint>

namespace arcline::importer {

class UnityScene {
public:
    using FileId = std::int64_t;
    enum class Class {
        GameObject = 1,
        Transform = 4,
        Script = 114,
        RectTransform = 224,
        PrefabInstance = 1001
    };
    struct Object {
        Class type{};
        FileId id = 0;
        bool stripped = false; ///< It stands in for a part of a prefab instance.
        std::string_view text{};
        int line = 0; ///< Of `text`, which begins below the heading.
    };
    struct Owner {
        std::string name;
        Placement placement{1};
    };

    explicit UnityScene(Job& job);

    const std::vector<Object>& objects() const { return objects_; }
    std::size_t prefabInstances() const { return prefabInstances_; }
    static Json keysOf(const Object& object);
    /// A component's GameObject, in the world.
    Owner ownerOf(const Json& component);

private:
    struct Step {
        Placement local{1};
        FileId parent = 0;
    };

    void add(std::string_view heading, std::string_view text, int line);
    const Object* find(FileId id) const;
    Step stepOf(const Object& object);
    Placement placementOf(FileId id);

    Job& job_;
    std::vector<Object> objects_;
    std::size_t prefabInstances_ = 0;
    std::unordered_map<FileId, std::size_t> places_;
    std::unordered_map<FileId, FileId> transforms_; // By GameObject.
    std::unordered_map<FileId, Owner> owners_;
    std::unordered_map<FileId, std::optional<Placement>> placements_; // None while its parents are followed.
};

/// Of `{x, y, z, w}`. A missing or all-zero one turns nothing.
Quat unityRotationOf(const Json& quaternion);

} // namespace arcline::importer
