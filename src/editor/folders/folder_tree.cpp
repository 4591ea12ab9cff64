#include "editor/folders/folder_tree.hpp"

#include "document/model/folders.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/solo.hpp"

#include <unordered_map>

namespace arcline::editor {
namespace {

class TreeBuilder {
public:
    void add(Id item, std::string_view group) {
        const std::size_t folder = nodeOf(doc::folderPath(group));
        addNode(folder, {item, nodes_[folder].row.folder});
    }

    std::vector<TreeRow> rows() {
        std::vector<TreeRow> rows;
        list(nodes_.front(), 0, rows);
        return rows;
    }

private:
    struct Node {
        TreeRow row{};
        std::vector<std::size_t> children{};
    };

    std::size_t addNode(std::size_t parent, TreeRow row) {
        nodes_[parent].children.push_back(nodes_.size());
        nodes_.push_back({std::move(row)});
        return nodes_.size() - 1;
    }

    // What lies deeper than any list could indent is shown in the deepest folder.
    std::size_t nodeOf(const std::string& path) {
        constexpr int deepest = 32;
        std::size_t node = 0;
        std::size_t end = 0;
        for (int depth = 0; depth < deepest && end < path.size(); ++depth) {
            end = path.find('/', end + 1);
            const auto [known, isNew] = folders_.try_emplace(path.substr(0, end));
            if (isNew) known->second = addNode(node, {Id::None, known->first});
            node = known->second;
        }
        return node;
    }

    void list(const Node& parent, std::size_t depth, std::vector<TreeRow>& rows) {
        for (const std::size_t child : parent.children) {
            const std::size_t at = rows.size();
            rows.push_back(std::move(nodes_[child].row));
            list(nodes_[child], depth + 1, rows);
            rows[at].depth = depth;
            rows[at].end = rows.size();
        }
    }

    std::vector<Node> nodes_{Node{}};
    std::unordered_map<std::string, std::size_t> folders_;
};

bool folderHolds(std::string_view folder, const std::string& group) {
    return doc::isWithin(doc::folderPath(group), folder);
}

} // namespace

std::vector<TreeRow> treeOf(const doc::Document& document) {
    TreeBuilder builder;
    for (const auto& track : document.tracks)
        builder.add(track->id, track->group);
    for (const doc::Obstacle& obstacle : document.obstacles)
        builder.add(obstacle.id, obstacle.group);
    return builder.rows();
}

std::vector<Id> itemsIn(const doc::Document& document, std::string_view folder) {
    std::vector<Id> items;
    for (const doc::Obstacle& obstacle : document.obstacles) {
        if (folderHolds(folder, obstacle.group)) items.push_back(obstacle.id);
    }
    for (const auto& track : document.tracks) {
        if (folderHolds(folder, track->group)) items.push_back(track->id);
    }
    return items;
}

Selection selectionOfFolder(const doc::Document& document, const std::string& folder) {
    return {.items = itemsIn(document, folder), .folders = {folder}};
}

std::optional<std::string> selectedFolder(const Session& session) {
    const Selection& selection = session.selection();
    if (selection.folders.size() != 1 ||
        itemsIn(session.document(), selection.folders.front()).size() != selection.items.size())
        return std::nullopt;
    return selection.folders.front();
}

std::string folderOf(const doc::Document& document, Id item) {
    const doc::Track* track = document.find(item);
    return doc::folderPath(track ? track->group : document.findObstacle(item)->group);
}

std::optional<doc::Color> colorOfFolder(const doc::Document& document, std::string_view folder) {
    std::optional<doc::Color> shared;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        if (!folderHolds(folder, document.tracks[i]->group)) continue;
        const doc::Color color = colorOf(*document.tracks[i], i);
        if (std::exchange(shared, color).value_or(color) != color) return std::nullopt;
    }
    return shared;
}

FolderSummary summaryOf(const SolvedScene& scene, std::string_view folder) {
    const std::vector<Id> items = itemsIn(scene.document, folder);
    FolderSummary summary{.items = items.size(), .color = colorOfFolder(scene.document, folder)};
    for (const Id item : items) {
        const bool first = item == items.front();
        summary.hidden = (first || summary.hidden) && isHidden(scene, item);
        summary.locked = (first || summary.locked) && isLocked(scene, item);
        const motion::Motion* motion = scene.find(item);
        if (!motion) continue;
        summary.tracks.push_back(item);
        summary.failed = summary.failed || !motion->status.solved();
    }
    return summary;
}

} // namespace arcline::editor
