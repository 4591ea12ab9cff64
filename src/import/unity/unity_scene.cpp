#include "import/unity/unity_scene.hpp"

#include "base/text.hpp"
#include "import/members.hpp"
#include "import/scan.hpp"
#include "import/unity/yaml.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <charconv>

namespace arcline::importer {
namespace {

using FileId = UnityScene::FileId;

// Ids need all of their 64 bits, which a double lacks.
FileId leadingId(std::string_view text) {
    skipAny(text, " \t");
    FileId id = 0;
    std::from_chars(text.data(), text.data() + text.size(), id);
    return id;
}

FileId idAt(const Json& keys, std::string_view key) {
    return leadingId(keys[key]["fileID"].text);
}

FileId instanceOfStripped(const Json& keys) {
    return idAt(keys, keys["m_PrefabInstance"].present() ? "m_PrefabInstance" : "m_PrefabInternal");
}

Placement unityPlacementOf(const Json& keys) {
    return glm::translate(Placement(1), xyzOf(keys["m_LocalPosition"])) *
           glm::mat4_cast(unityRotationOf(keys["m_LocalRotation"])) *
           glm::scale(Placement(1), xyzOf(keys["m_LocalScale"], Vec3(1)));
}

// As a Transform's keys. Unity always overrides the rotation of a prefab's root.
Json overridesOfRoot(const std::vector<Json>& changes) {
    const auto root = std::ranges::find_if(
        changes, [](const Json& change) { return change["propertyPath"].text == "m_LocalRotation.w"; });
    Json keys = Json::object();
    if (root == changes.end()) return keys;
    for (const std::string_view key : {"m_LocalPosition", "m_LocalRotation", "m_LocalScale"}) {
        Json parts = Json::object();
        for (const Json& change : changes) {
            std::string_view path = change["propertyPath"].text;
            if (take(path, key) && take(path, ".") && change["target"] == (*root)["target"])
                parts.add(path, change["value"]);
        }
        keys.add(key, std::move(parts));
    }
    return keys;
}

std::string overriddenName(const std::vector<Json>& changes, FileId source) {
    std::string name;
    for (const Json& change : changes) {
        if (change["propertyPath"].text == "m_Name" && (name.empty() || idAt(change, "target") == source))
            name = change["value"].text;
    }
    return name;
}

// Text that only looks like it costs a parse.
bool mayHoldAlias(std::string_view text) {
    const auto beginsWord = [&](char mark) {
        for (std::size_t at = 0; (at = text.find(mark, at + 1)) < text.size() - 1;) {
            if (!isLetter(text[at - 1]) && text[at + 1] != ' ') return true;
        }
        return false;
    };
    return !text.empty() && beginsWord('&') && beginsWord('*');
}

} // namespace

Quat unityRotationOf(const Json& quaternion) {
    const Quat given(amountOf(quaternion, "w"), xyzOf(quaternion));
    return glm::dot(given, given) > 0 ? glm::normalize(given) : noRotation;
}

UnityScene::UnityScene(Job& job) : job_(job) {
    constexpr std::string_view parting = "\n--- ";
    const std::string_view text = job.text;
    std::size_t at = text.starts_with("--- ") ? 0 : std::min(text.find(parting), text.size() - 1) + 1;
    if (mayHoldAlias(text.substr(0, at))) parseYaml(text.substr(0, at), 1);
    for (int line = job.lineAt(at); at < text.size();) {
        const std::size_t end = std::min(text.find(parting, at), text.size() - 1) + 1;
        std::string_view part = text.substr(at, end - at);
        const auto lines = static_cast<int>(std::ranges::count(part, '\n'));
        const std::string_view heading = takeUntil(part, '\n');
        add(heading, part, line + 1);
        line += lines;
        at = end;
        job.reach(0.3 + 0.5 * static_cast<double>(at) / static_cast<double>(text.size()));
    }
}

void UnityScene::add(std::string_view heading, std::string_view text, int line) {
    if (mayHoldAlias(text)) parseYaml(text, line);
    if (!take(heading, "--- !u!")) return;
    const FileId type = leadingId(takeUntil(heading, '&'));
    const Object object{static_cast<Class>(std::clamp<FileId>(type, 0, 9999)), leadingId(heading),
                        heading.find("stripped") != std::string_view::npos, text, line};
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    switch (object.type) {
    case Class::Transform:
    case Class::RectTransform:
        if (const std::size_t at = text.find("fileID:", text.find("m_GameObject:"));
            at != std::string_view::npos)
            transforms_.emplace(leadingId(text.substr(at + 7)), object.id);
        break;
    case Class::PrefabInstance:
        // Before Unity 2018.3, a prefab's own file had one too.
        if (!has("m_IsPrefabParent: 1") && !has("m_IsPrefabAsset: 1")) ++prefabInstances_;
        break;
    case Class::GameObject:
    case Class::Script: break;
    default: return;
    }
    places_.emplace(object.id, objects_.size());
    objects_.push_back(object);
}

Json UnityScene::keysOf(const Object& object) {
    Json root = parseYaml(object.text, object.line);
    return root.items.empty() ? Json() : std::move(root.items[0]);
}

const UnityScene::Object* UnityScene::find(FileId id) const {
    const auto found = places_.find(id);
    return id == 0 || found == places_.end() ? nullptr : &objects_[found->second];
}

UnityScene::Step UnityScene::stepOf(const Object& object) {
    const Json keys = keysOf(object);
    if (object.stripped) return {.parent = instanceOfStripped(keys)};
    if (object.type == Class::PrefabInstance) {
        job_.assume("Paths on or under a prefab instance are placed by its overrides alone. The prefab's own "
                    "scale and inner transforms are unknown.");
        const Json& changes = keys["m_Modification"];
        return {unityPlacementOf(overridesOfRoot(itemsOf(changes, "m_Modifications"))),
                idAt(changes, "m_TransformParent")};
    }
    if (object.type == Class::RectTransform)
        job_.assume("Paths in a UI are placed by local positions. Anchors and layout act only in the game.");
    return {unityPlacementOf(keys), idAt(keys, "m_Father")};
}

// Without recursion, since a chain of parents may be of any length.
Placement UnityScene::placementOf(FileId id) {
    std::vector<std::pair<FileId, Placement>> chain;
    Placement world(1);
    while (id != 0) {
        job_.checkStop();
        const Object* object = find(id);
        if (!object) {
            job_.assume("Some paths have a parent that is not in the file, and are placed without it.");
            break;
        }
        const auto [known, isNew] = placements_.try_emplace(id);
        if (!isNew && !known->second)
            refuse("its transforms form a cycle: this one is its own parent or ancestor", object->line - 1);
        if (!isNew) {
            world = *known->second;
            break;
        }
        const Step step = stepOf(*object);
        chain.emplace_back(id, step.local);
        id = step.parent;
    }
    for (auto link = chain.rbegin(); link != chain.rend(); ++link)
        placements_[link->first] = world = world * link->second;
    return world;
}

UnityScene::Owner UnityScene::ownerOf(const Json& component) {
    const FileId id = idAt(component, "m_GameObject");
    if (id == 0) return {component["m_Name"].text}; // An asset of its own.
    const auto [entry, isNew] = owners_.try_emplace(id);
    Owner& owner = entry->second;
    if (!isNew) return owner;
    const Object* object = find(id);
    const Json keys = object ? keysOf(*object) : Json();
    owner.name = printable(keys["m_Name"].text, 200);
    if (const Object* instance = object && object->stripped ? find(instanceOfStripped(keys)) : nullptr) {
        const Json changes = keysOf(*instance);
        owner = {overriddenName(itemsOf(changes["m_Modification"], "m_Modifications"),
                                idAt(keys, "m_CorrespondingSourceObject")),
                 placementOf(instance->id)};
    } else if (const auto transform = transforms_.find(id); transform != transforms_.end()) {
        owner.placement = placementOf(transform->second);
    } else {
        job_.assume("Some paths have no Transform in the file, and are left in their own coordinates.");
    }
    return owner;
}

} // namespace arcline::importer
