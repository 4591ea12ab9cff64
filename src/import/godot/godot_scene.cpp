#include "import/godot/godot_scene.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/charset.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::importer {
namespace {

// A device or a pipe would never end.
std::optional<std::string> contentsIfPlain(const std::filesystem::path& file) {
    std::error_code ignored;
    Expected<std::string> bytes =
        std::filesystem::is_regular_file(file, ignored) ? readFile(file) : Failure{};
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

} // namespace

class GodotProject::FileReader {
public:
    /// `file` has the text, and may be the project's own job.
    FileReader(GodotProject& project, Job& file, std::filesystem::path folder, GodotScene& scene)
        : project_(project), file_(file), folder_(std::move(folder)), scene_(scene) {}

    void run() {
        std::string_view mainType;
        for (std::string_view rest = file_.text;
             const std::optional<GodotSection> section = takeSection(file_, rest);) {
            project_.job_.checkStop();
            const std::string_view type = unquoted(section->heading["type"]);
            if (section->tag.starts_with("gd_")) scene_.isGodot3 = section->heading["format"] == "2";
            if (section->tag == "gd_resource")
                mainType = type;
            else if (section->tag == "ext_resource")
                links_[unquoted(section->heading["id"])] = {type, unquoted(section->heading["path"])};
            else if (section->tag == "sub_resource" || section->tag == "resource")
                readResource(*section, section->tag == "resource" ? mainType : type);
            else if (section->tag == "node")
                readNode(*section, type);
        }
    }

private:
    using Held = std::vector<const GodotCurve*>;
    struct Link {
        std::string_view type{};
        std::string_view path{};
    };

    void skip(const Message& reason, std::string_view part) {
        if (&file_ == &project_.job_)
            file_.skipAt(reason, file_.offsetOf(part));
        else
            project_.job_.skip(reason);
    }

    void readResource(const GodotSection& section, std::string_view type) {
        Held& held = resources_[unquoted(section.heading["id"])];
        if (type != "Curve2D" && type != "Curve3D") {
            for (const auto& [key, curve] : curvesIn(section.properties))
                held.push_back(curve);
            return;
        }
        const GodotValues data = entriesOf(file_, section.properties["_data"]);
        const std::size_t size = type == "Curve2D" ? 2 : 3;
        file_.countPoints(static_cast<std::size_t>(std::ranges::count(data["points"], ',') + 1) / (3 * size));
        const std::vector<double> n = godotNumbers(file_, data["points"]);
        if (n.size() % (3 * size) != 0)
            refuse(Message("a curve has {0} numbers, but needs {1} for each point", n.size(), 3 * size),
                   file_.lineAt(file_.offsetOf(data["points"])));
        if (n.empty()) return skip("Curves with no points", section.tag);
        const std::vector<double> tilts = godotNumbers(file_, data["tilts"]);
        doc::Path path{.curve = doc::Curve::Cubic, .closed = section.properties["closed"] == "true"};
        const auto vector = [&](std::size_t i) {
            return Vec3(n[i * size], n[i * size + 1], size == 3 ? n[i * size + 2] : 0);
        };
        for (std::size_t i = 0; i < n.size() / (3 * size); ++i) {
            // Like a roll, a tilt turns about the direction of travel, from a frame that is carried along.
            const double roll = i < tilts.size() ? roundTo(toDegrees(tilts[i]), 6) : 0;
            if (roll != 0 && section.properties["up_vector_enabled"] != "false") path.up = doc::Up::Carried;
            path.points.push_back(
                {.position = vector(3 * i + 2), .in = vector(3 * i), .out = vector(3 * i + 1), .roll = roll});
        }
        held = {&scene_.curves.emplace_back(GodotCurve{
            std::move(path), size == 2, std::string(unquoted(section.properties["resource_name"]))})};
    }

    Held linkedCurve(std::string_view id) {
        const Link link = links_[unquoted(id)];
        if (!isOneOf(link.type, "Curve2D Curve3D")) return {};
        const GodotScene* file = project_.linked(link.path, folder_);
        if (file) return file->curves.empty() ? Held() : Held{&file->curves.back()};
        if (project_.missingCurve_.empty()) project_.missingCurve_ = link.path;
        skip("Curves in files of their own that are missing or binary", id);
        return {};
    }

    // A resource is always written before whatever uses it, so there are no cycles to follow.
    decltype(GodotNode::curves) curvesIn(const GodotValues& properties) {
        constexpr std::size_t most = 64; // The rest are imported as curves that no node uses.
        constexpr std::string_view mark = "Resource(";
        decltype(GodotNode::curves) found;
        for (auto [key, value] : properties.items) {
            for (std::size_t at = 0;
                 found.size() < most && (at = value.find(mark)) != std::string_view::npos;) {
                const bool own = value.substr(0, at).ends_with("Sub");
                value.remove_prefix(at + mark.size());
                const std::string_view id = trimmed(takeUntil(value, ')'));
                if (id.empty()) continue;
                for (const GodotCurve* curve : own ? resources_[unquoted(id)] : linkedCurve(id)) {
                    if (found.size() < most &&
                        std::ranges::none_of(found, [&](auto each) { return each.second == curve; }))
                        found.emplace_back(key, curve);
                }
            }
        }
        return found;
    }

    GodotNode& nodeAt(const std::string& path) {
        const auto [entry, isNew] = byPath_.try_emplace(path, scene_.nodes.size());
        return isNew ? scene_.nodes.emplace_back(GodotNode{path, {}, {}}) : scene_.nodes[entry->second];
    }

    void instantiate(std::string_view instance, const std::string& path) {
        const std::string_view file = links_[unquoted(argumentsOf(instance))].path;
        const GodotScene* other = project_.linked(file, folder_);
        // An imported model holds no curves.
        if (!other && (file.empty() || file.ends_with("scn")))
            skip("Instanced scenes whose files are missing or binary", instance);
        if (!other) return;
        for (GodotNode node : other->nodes) {
            node.path.insert(0, path);
            project_.spent_ +=
                200 + 2 * node.path.size() + 32 * (node.properties.items.size() + node.curves.size());
            if (project_.spent_ > largestFile)
                refuse("the scene's instances multiply beyond what can be read. Import a part of it");
            GodotNode& place = nodeAt(node.path);
            place = std::move(node);
        }
    }

    // A node of an instanced scene is listed again if it was changed, with only those changes.
    void readNode(const GodotSection& section, std::string_view type) {
        const std::string_view name = unquoted(section.heading["name"]);
        const std::string_view parent = unquoted(section.heading["parent"]);
        const std::string path = parent.empty()  ? ""
                                 : parent == "." ? concat("/", name)
                                                 : concat("/", parent, "/", name);
        if (!section.heading["instance"].empty()) instantiate(section.heading["instance"], path);
        const auto curves = curvesIn(section.properties);
        GodotNode& node = nodeAt(path);
        node.name = name;
        if (!type.empty()) node.type = type;
        std::erase_if(node.curves, [&](auto each) { return !section.properties[each.first].empty(); });
        node.curves.insert(node.curves.end(), curves.begin(), curves.end());
        const auto& changes = section.properties.items;
        node.properties.items.insert(node.properties.items.begin(), changes.begin(), changes.end());
        if (node.properties["curve"].empty() && isOneOf(type, "Path Path2D Path3D"))
            skip("Path nodes with no curve", section.tag);
    }

    GodotProject& project_;
    Job& file_;
    std::filesystem::path folder_;
    GodotScene& scene_;
    std::unordered_map<std::string_view, Held> resources_; // The curves that each is or holds.
    std::unordered_map<std::string_view, Link> links_;
    std::unordered_map<std::string, std::size_t> byPath_;
};

GodotProject::GodotProject(Job& job) : job_(job) {
    if (!job.options.folder) return;
    root_ = tidyPath(wholePath(*job.options.folder / "project.godot")).parent_path();
    std::error_code ignored;
    for (std::filesystem::path folder = root_; folder.has_relative_path(); folder = folder.parent_path()) {
        if (!std::filesystem::exists(folder / "project.godot", ignored)) continue;
        root_ = folder;
        return;
    }
}

const GodotScene& GodotProject::read() {
    FileReader(*this, job_, job_.options.folder.value_or(""), own_).run();
    return own_;
}

Vec2 GodotProject::windowSize() const {
    Vec2 size = own_.isGodot3 ? Vec2(1024, 600) : Vec2(1152, 648);
    const std::string settings = root_.empty() ? "" : contentsIfPlain(root_ / "project.godot").value_or("");
    for (std::string_view rest = settings; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        if (!take(line, "window/size/")) continue;
        take(line, "viewport_");
        if (take(line, "width=")) size.x = parseNumber(line).value_or(size.x);
        if (take(line, "height=")) size.y = parseNumber(line).value_or(size.y);
    }
    return size;
}

const GodotScene* GodotProject::linked(std::string_view path, const std::filesystem::path& folder) {
    const bool fromRoot = take(path, "res://");
    // Neither a drive nor a network share is ever named in a project.
    if (root_.empty() || formatOfName(path) != Format::Godot ||
        path.find_first_of(":\\") != std::string_view::npos || path.starts_with('/') ||
        depth_ > deepestNesting)
        return nullptr;
    const std::filesystem::path file = tidyPath(pathFrom(fromRoot ? root_ : folder, pathFromUtf8(path)));
    const auto [entry, isNew] = byFile_.try_emplace(file, nullptr);
    const std::optional<std::string> bytes = isNew ? contentsIfPlain(file) : std::nullopt;
    if (!bytes) return entry->second;
    GodotScene& scene = linked_.emplace_back();
    const Options options{.advice = Options::Advice::None};
    Report report;
    Job other(options, report, nullptr);
    try {
        other.text = scene.text = decode(*bytes, other);
        ++depth_;
        FileReader(*this, other, file.parent_path(), scene).run();
        --depth_;
    } catch (const Refusal& refusal) {
        refuse(Message("the file that it names, {0}, cannot be read: {1}", inQuotes(printable(path, 200)),
                       refusal.error.message));
    }
    return entry->second = &scene;
}

} // namespace arcline::importer
