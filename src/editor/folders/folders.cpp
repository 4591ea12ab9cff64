#include "editor/folders/folders.hpp"

#include "base/text.hpp"
#include "document/model/folders.hpp"
#include "editor/folders/folder_edits.hpp"

#include <map>

namespace arcline::editor {
namespace {

// The selected items that are not in a selected folder.
std::vector<Id> looseItems(const doc::Document& document, const Selection& selection) {
    std::vector<Id> loose = selection.items;
    std::erase_if(loose, [&](Id item) {
        return (!document.find(item) && !document.findObstacle(item)) ||
               doc::isInAny(folderOf(document, item), selection.folders);
    });
    return loose;
}

// The folders in which the selected folders and the loose items stand.
std::set<std::string> homesOf(const doc::Document& document, const Selection& selection) {
    std::set<std::string> homes;
    for (const std::string& folder : selection.folders)
        homes.emplace(doc::parentFolder(folder));
    for (const Id item : looseItems(document, selection))
        homes.insert(folderOf(document, item));
    return homes;
}

bool areFiledAlike(const doc::Document& one, const doc::Document& other) {
    const auto alike = [](const auto& a, const auto& b) { return a.id == b.id && a.group == b.group; };
    return std::ranges::equal(one.obstacles, other.obstacles, alike) &&
           std::ranges::equal(one.tracks, other.tracks,
                              [&](const auto& a, const auto& b) { return a == b || alike(*a, *b); });
}

} // namespace

struct Folders::Refiling {
    std::vector<FolderMove> folders{};
    std::map<Id, std::string> items{};
    std::optional<doc::Color> color{}; // For the tracks among `items`.
    std::vector<std::string> selected{};

    // A folder that meets one of its name is numbered rather than merged with it.
    static Refiling into(const std::string& folder, const doc::Document& document, const Selection& moved) {
        Refiling refiling;
        for (const std::string& from : moved.folders) {
            const std::string wish = doc::pathInFolder(folder, doc::folderName(from));
            refiling.selected.push_back(wish == from ? from : freeFolder(document, wish, refiling.folders));
            refiling.folders.push_back({from, refiling.selected.back()});
        }
        for (const Id item : looseItems(document, moved))
            refiling.items[item] = folder;
        return refiling;
    }

    void applyTo(doc::Document& document, const doc::Document& before) const {
        for (const FolderMove& move : folders) {
            for (const Id item : itemsIn(before, move.from))
                setFolder(document, item, *move.of(folderOf(before, item)));
        }
        for (const auto& [item, folder] : items) {
            setFolder(document, item, folder);
            if (const doc::Track* track = before.find(item); color && track && !track->locked)
                document.edit(item).color = color;
        }
    }
};

void Folders::update() {
    const Selection& selection = session_.selection();
    const Id alone =
        selection.items.size() == 1 && selection.folders.empty() ? selection.primary() : Id::None;
    if (std::exchange(revealed_, alone) != alone && alone != Id::None)
        open(folderOf(session_.document(), alone));
}

const std::shared_ptr<const std::vector<TreeRow>>& Folders::tree() const {
    if (listed_ == session_.sharedScene()) return tree_;
    if (!listed_ || !areFiledAlike(listed_->document, session_.document()))
        tree_ = std::make_shared<const std::vector<TreeRow>>(treeOf(session_.document()));
    listed_ = session_.sharedScene();
    return tree_;
}

void Folders::toggle(const std::string& folder) {
    if (folded.erase(folder) == 0) folded.insert(folder);
}

void Folders::toggleAll() {
    bool changed = false;
    for (const TreeRow& row : *tree()) {
        if (row.isFolder() && folded.insert(row.folder).second) changed = changed || row.depth == 0;
    }
    if (!changed) folded.clear();
}

void Folders::open(std::string_view folder) {
    std::erase_if(folded, [&](const std::string& other) { return doc::isWithin(folder, other); });
}

bool Folders::accepts(const std::string& folder, const Selection& moved) const {
    return !doc::isInAny(folder, moved.folders) &&
           std::ranges::any_of(homesOf(session_.document(), moved),
                               [&](const std::string& home) { return home != folder; });
}

bool Folders::move(const Selection& moved, const std::string& folder) {
    if (!accepts(folder, moved)) return false;
    Refiling refiling = Refiling::into(folder, session_.document(), moved);
    if (const FolderSummary goal = summaryOf(session_.scene(), folder);
        !folder.empty() && goal.tracks.size() > 1)
        refiling.color = goal.color;
    session_.select(moved);
    revealed_ = moved.primary(); // A folded folder stays so.
    return apply("Move to folder", refiling);
}

bool Folders::group() {
    const doc::Document& document = session_.document();
    const std::set<std::string> homes = homesOf(document, session_.selection());
    if (homes.empty()) return false;
    std::string_view shared = *homes.begin();
    for (const std::string& home : homes) {
        while (!doc::isWithin(home, shared))
            shared = doc::parentFolder(shared);
    }
    const std::string folder = freeFolder(document, doc::pathInFolder(shared, "folder"));
    Refiling refiling = Refiling::into(folder, document, session_.selection());
    refiling.selected = {folder};
    open(folder);
    return apply("Group", refiling);
}

bool Folders::ungroup() {
    const doc::Document& document = session_.document();
    Refiling refiling;
    for (const std::string& folder : session_.selection().folders) {
        const std::string_view parent = doc::parentFolder(folder);
        for (const TreeRow& row : *tree()) {
            if (!row.isFolder() && row.folder == folder) refiling.items[row.item] = parent;
            if (!row.isFolder() || doc::parentFolder(row.folder) != folder) continue;
            const std::string wish = doc::pathInFolder(parent, doc::folderName(row.folder));
            refiling.folders.push_back(
                {row.folder, wish == folder ? wish : freeFolder(document, wish, refiling.folders)});
        }
    }
    for (const Id item : looseItems(document, session_.selection()))
        refiling.items[item] = doc::parentFolder(folderOf(document, item));
    return apply("Ungroup", refiling);
}

bool Folders::rename(const std::string& folder, std::string_view name) {
    const std::string tidy = doc::folderPath(name);
    const std::string path = doc::pathInFolder(doc::parentFolder(folder), tidy);
    if (path == folder) return true;
    if (tidy.empty() || !itemsIn(session_.document(), path).empty()) {
        session_.refuse(tidy.empty() ? "a name cannot be empty"
                                     : Message("the name {0} is taken", inQuotes(tidy)));
        return false;
    }
    Refiling refiling{.folders = {{folder, path}}, .selected = session_.selection().folders};
    std::ranges::replace(refiling.selected, folder, path);
    return apply("Rename", refiling);
}

bool Folders::apply(Message label, const Refiling& refiling) {
    Transaction transaction(session_, std::move(label));
    if (!transaction.update([&](doc::Document& document) {
            refiling.applyTo(document, transaction.base().document);
            followFoldersInExports(document, transaction.base().document, refiling.folders);
        }))
        return false;
    session_.select({.items = session_.selection().items, .folders = refiling.selected});
    transaction.commit();
    // The old paths stay folded too, for an undo.
    for (const std::string& was : std::set(folded)) {
        for (const FolderMove& move : refiling.folders) {
            if (const std::optional<std::string> now = move.of(was)) folded.insert(*now);
        }
    }
    return true;
}

} // namespace arcline::editor
