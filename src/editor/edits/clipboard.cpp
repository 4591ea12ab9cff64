#include "editor/edits/clipboard.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "document/model/folders.hpp"
#include "editor/actions/commands.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/edits/duplication.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/parameters.hpp"
#include "editor/edits/pasted_list.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/folders/folder_edits.hpp"
#include "editor/paths/point_order.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace arcline::editor {
namespace {

// The copied document's own key: {"context": [the tracks that are there only to be referred to], "points":
// bool, "modifier": bool, "folders": [those that were copied whole]}.
constexpr std::string_view clipboardKey = "clipboard";

bool holdsPoints(const Selection& selection) {
    return std::ranges::any_of(selection.handles(),
                               [](const Handle& handle) { return handle.kind == Handle::Kind::Point; });
}

// Keeps the time and the markers between the first and the last of them.
doc::Track onlyPoints(doc::Track track, const std::vector<std::size_t>& points) {
    doc::Path& path = *track.as<doc::Path>();
    if (points.size() == path.points.size()) return track;
    const double lastWait = path.points[points.back()].wait; // A split gives it to the next part.
    path.closing.reset();
    setClosed(track, false);
    track = partOf(track, points.front(), points.back());
    doc::Path& part = *track.as<doc::Path>();
    const double missing = lastWait - std::exchange(part.points.back().wait, lastWait);
    if (part.duration) *part.duration += missing;
    std::vector<std::size_t> between;
    for (std::size_t i = points.front(); i < points.back(); ++i) {
        if (!std::ranges::binary_search(points, i)) between.push_back(i - points.front());
    }
    removePoints(track, between);
    if (points.size() == 1) track.as<doc::Path>()->duration.reset();
    makeRoom(*track.as<doc::Path>());
    return track;
}

doc::Document copyOf(const doc::Document& document, const Selection& selection) {
    const bool points = holdsPoints(selection);
    std::vector<Id> needed = selection.items;
    std::erase_if(needed, [&](Id item) { return points && selection.pointsOf(item).empty(); });
    const std::unordered_set<Id> copied(needed.begin(), needed.end());
    std::unordered_set<Id> all = copied;
    for (std::size_t i = 0; i < needed.size() && !points; ++i) {
        if (const doc::Track* track = document.find(needed[i]))
            doc::forEachLink(*track, [&](Id other) {
                if (all.insert(other).second) needed.push_back(other);
            });
    }
    doc::Document copy{.handedness = document.handedness,
                       .fps = document.fps,
                       .plane = document.plane,
                       .statedGravity = document.statedGravity};
    Json context = Json::array();
    for (const auto& track : document.tracks) {
        if (!all.contains(track->id)) continue;
        if (!copied.contains(track->id)) context.push(Json::of(track->name));
        copy.tracks.push_back(track);
        if (!points) continue;
        // Points are copied without their track's links.
        doc::Track& part = copy.edit(track->id) = onlyPoints(*track, selection.pointsOf(track->id));
        setAnchor(part, false, {});
        part.as<doc::Path>()->ties.clear();
        if (doc::Facing& facing = part.as<doc::Path>()->facing; facing.target.linked()) facing = {};
    }
    for (const doc::Obstacle& obstacle : document.obstacles) {
        if (copied.contains(obstacle.id)) copy.obstacles.push_back(obstacle);
    }
    bringParameters(copy, document);
    Json marks = Json::row().add("context", context).add("points", Json::boolean(points));
    Json folders = Json::array();
    for (const std::string& folder : selection.folders)
        folders.push(Json::of(folder));
    if (!folders.items.empty()) marks.add("folders", std::move(folders));
    marks.key = clipboardKey;
    copy.extras.push_back({"", std::move(marks)});
    return copy;
}

// On a still point, with its markers at the times that they have.
doc::Document copyOfModifier(const motion::Motion& motion, std::size_t index) {
    const doc::Modifier& modifier = motion.track->modifiers[index];
    doc::Track holder{.id = doc::newId(), .name = motion.track->name};
    holder.body = doc::Path{};
    holder.as<doc::Path>()->points.emplace_back();
    holder.modifiers = {modifier};
    for (const Marker& marker : motion.timing().markers) {
        if (modifier.from == marker.name || modifier.to == marker.name)
            holder.markers.push_back({.name = marker.name, .time = roundTo(marker.time, 6)});
    }
    doc::Document copy;
    copy.add(std::move(holder));
    Json marks = Json::row().add("modifier", Json::boolean(true));
    marks.key = clipboardKey;
    copy.extras.push_back({"", std::move(marks)});
    return copy;
}

void pasteOntoTracks(Session& session, const doc::Track& source) {
    if (!session.selectedMotion()) return session.refuse("select the tracks that are to get the modifier");
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    session.apply("Paste", [&](doc::Document& document) {
        for (const Id item : session.selection().items) {
            if (const motion::Motion* motion = scene->find(item))
                pasteModifiers(document.edit(item), *motion, source);
        }
    });
}

// One track, or a list of them, as it stands in a file is put into a document of its own.
std::optional<std::string> asDocumentText(std::string_view text, const doc::Document& target) {
    const Expected<Json> json = parseJson(text);
    // Broken JSON that was meant to be a document gets the reader's account of what is wrong.
    if (!json)
        return text.find("\"tracks\"") != std::string_view::npos ? std::optional(std::string(text))
                                                                 : std::nullopt;
    const Expected<Json> empty = parseJson(doc::write({.handedness = target.handedness,
                                                       .plane = target.plane,
                                                       .statedGravity = target.statedGravity,
                                                       .parameters = target.parameters}));
    if ((*json)[empty->items.front().key] == empty->items.front()) return std::string(text);
    const Json& first = json->is(Json::Kind::Array) && !json->items.empty() ? json->items.front() : *json;
    if (!first["name"].present() || !first["type"].present()) return std::nullopt;
    Json wrapped = *empty;
    std::erase_if(wrapped.items, [](const Json& member) { return member.key == "tracks"; });
    return printJson(wrapped.add("tracks", json->is(Json::Kind::Array) ? *json : Json::array().push(*json)));
}

Expected<doc::Document> readPasted(std::string_view text, const doc::Document& target, View view) {
    const std::optional<std::string> whole = asDocumentText(text, target);
    if (!whole) return readPastedList(text, target, view);
    Expected<doc::Reading> reading = doc::read(*whole);
    if (!reading) return reading.error();
    return std::move(reading->document);
}

class Paster {
public:
    Paster(const SolvedScene& source, const Json& marks, const SolvedScene& target)
        : source_(source), target_(target), pasted_(source.document) {
        for (const Json& name : marks["context"].items) {
            if (const doc::Track* track = pasted_.find(name.text)) context_.insert(track->id);
        }
        bringWhatCannotBeFrozen();
        freezeWhatIsMissing();
    }

    std::vector<Id> addTo(doc::Document& document) const {
        std::unordered_map<Id, Id> ids;
        std::vector<Id> added;
        bringParameters(document, pasted_);
        for (const auto& track : pasted_.tracks) {
            if (context_.contains(track->id)) {
                if (const motion::Motion* same = counterpart(track->id)) ids[track->id] = same->track->id;
                continue;
            }
            const Id id = ids[track->id] = added.emplace_back(addTrack(document, *track));
            doc::Track& made = document.edit(id);
            made.hidden = made.locked = false;
            if (auto* launch = made.as<doc::Launch>(); launch && pasted_.gravity() != document.gravity())
                *launch = launch->under(pasted_.gravity());
            if (made.name == track->name && source_.find(track->id)->track->color) made.color = track->color;
        }
        for (const Id id : added)
            doc::forEachLink(document.edit(id), [&](Id& other) { other = ids[other]; });
        for (doc::Obstacle obstacle : pasted_.obstacles) {
            obstacle.name = freeName(document, obstacle.name);
            obstacle.hidden = obstacle.locked = false;
            added.push_back(obstacle.id);
            document.obstacles.push_back(std::move(obstacle));
        }
        return added;
    }

    Message notice(std::size_t count) const {
        Message words = Message("Items pasted: {0}.", count);
        if (!brought_.empty())
            words = Message("{0} Brought along, since they are needed: {1}.", words, allOf(brought_));
        if (!frozen_.empty())
            words = Message("{0} No longer linked to what this document lacks: {1}.", words, allOf(frozen_));
        return words;
    }

private:
    // The target's track of the same name and type.
    const motion::Motion* counterpart(Id id) const {
        const doc::Track& track = *source_.find(id)->track;
        const motion::Motion* same = target_.find(track.name);
        return same && same->track->body.index() == track.body.index() ? same : nullptr;
    }
    bool isMissing(Id id) const { return context_.contains(id) && !counterpart(id); }

    // An instance is nothing without its source, nor a camera without a target. A sequence needs every step.
    void bringWhatCannotBeFrozen() {
        for (std::size_t before = 0; std::exchange(before, context_.size()) != context_.size();) {
            for (const auto& track : pasted_.tracks) {
                std::vector<Id> needed = sourcesOf(*track);
                if (track->as<doc::Sequence>()) std::erase_if(needed, [&](Id id) { return !isMissing(id); });
                if (context_.contains(track->id) ||
                    !std::ranges::all_of(needed, [&](Id id) { return isMissing(id); }))
                    continue;
                for (const Id id : needed) {
                    if (context_.erase(id) > 0) brought_.push_back(inQuotes(pasted_.find(id)->name));
                }
            }
        }
    }

    void freezeWhatIsMissing() {
        std::vector<Id> missing;
        for (const auto& shared : source_.document.tracks) {
            if (context_.contains(shared->id)) {
                // Emptied, so that it is not removed along with something that it refers to.
                pasted_.edit(shared->id) = {.id = shared->id, .name = shared->name};
                continue;
            }
            doc::forEachLink(*shared, [&](Id other) {
                if (!isMissing(other) || std::ranges::count(missing, other) > 0) return;
                missing.push_back(other);
                frozen_.push_back(inQuotes(pasted_.find(other)->name));
            });
            const doc::Time anchor = shared->anchor();
            if (context_.contains(anchor.track) && !isMissing(anchor.track) &&
                !counterpart(anchor.track)->markerTime(anchor.marker)) {
                setAnchor(pasted_.edit(shared->id), shared->end.has_value(),
                          {roundTo(source_.find(shared->id)->anchor, 6)});
                frozen_.push_back(inQuotes(anchor.marker));
            }
        }
        remove(pasted_, source_, missing);
    }

    const SolvedScene& source_;
    const SolvedScene& target_;
    doc::Document pasted_;
    std::unordered_set<Id> context_;
    std::vector<Message> brought_;
    std::vector<Message> frozen_;
};

void insertAfter(doc::Track& track, std::size_t index, const doc::Document& source) {
    std::vector<doc::Point> points;
    for (const auto& from : source.tracks) {
        if (!from->as<doc::Path>()) continue;
        doc::Path part = *from->as<doc::Path>();
        setCurve(part, track.as<doc::Path>()->curve);
        points.insert(points.end(), part.points.begin(), part.points.end());
    }
    insertPointsAfter(track, index, std::move(points));
}

void pastePoints(Editor& editor, const doc::Document& source, Id path, std::size_t after) {
    Session& session = editor.session;
    const auto count = [&] { return session.document().find(path)->as<doc::Path>()->points.size(); };
    const std::size_t before = count();
    if (!session.apply("Paste points", [&](doc::Document& document) {
            bringParameters(document, source);
            insertAfter(document.edit(path), after, source);
        }))
        return;
    std::vector<Handle> handles;
    for (std::size_t i = 1; i <= count() - before; ++i)
        handles.push_back({Handle::Kind::Point, path, after + i});
    editor.notice = Message("Points pasted after point {0}: {1}.", after, handles.size());
    session.select(Selection::of(std::move(handles)));
}

} // namespace

void copySelection(Editor& editor) {
    const Selection& selection = editor.session.selection();
    if (selection.handle.kind == Handle::Kind::Amplitude && !holdsPoints(selection)) {
        editor.host.copyText(doc::write(
            copyOfModifier(*editor.session.scene().find(selection.handle.owner), selection.handle.index)));
        editor.notice = "Modifier copied. Select tracks and paste it.";
        return;
    }
    if (selection.handle.kind == Handle::Kind::Key) {
        editor.host.copyText(doc::write(copyOfKeys(editor.session)));
        editor.notice = Message("Keys copied: {0}.", selection.handles().size());
        return;
    }
    editor.host.copyText(doc::write(copyOf(editor.session.document(), selection)));
    editor.notice = holdsPoints(selection)
                        ? Message("Points copied: {0}.",
                                  std::ranges::count(selection.handles(), Handle::Kind::Point, &Handle::kind))
                        : Message("Items copied: {0}.", selection.items.size());
}

void cutSelection(Editor& editor) {
    copySelection(editor);
    if (editor.session.selection().handle.kind == Handle::Kind::Key) return deleteKeys(editor.session);
    // Exactly what was copied goes, even if some other handle is the active one.
    std::vector<Handle> points = editor.session.selection().handles();
    std::erase_if(points, [](const Handle& handle) { return handle.kind != Handle::Kind::Point; });
    if (points.empty() && editor.session.selection().handle.kind == Handle::Kind::Amplitude)
        return deleteSelection(editor);
    editor.session.select(points.empty() ? Selection{editor.session.selection().items}
                                         : Selection::of(points));
    deleteSelection(editor);
}

void paste(Editor& editor) {
    Session& session = editor.session;
    const std::string text = editor.host.pasteText();
    if (trimmed(text).empty())
        return session.refuse(
            "there is nothing to paste. Copy tracks, points or a list of coordinates first");
    const Expected<doc::Document> read = readPasted(text, session.document(), editor.viewport.camera.view);
    if (!read)
        return session.refuse(read.error().line > 0 ? Message("cannot paste. Line {0} of the text: {1}",
                                                              read.error().line, read.error().message)
                                                    : Message("cannot paste: {0}", read.error().message));
    if (holdsKeys(*read)) return pasteKeys(session, *read, editor.playback.time);
    const auto found = std::ranges::find_if(
        read->extras, [](const doc::Extra& extra) { return extra.member.key == clipboardKey; });
    const Json marks = found == read->extras.end() ? Json() : found->member;
    if (marks["modifier"].flag && !read->tracks.empty())
        return pasteOntoTracks(session, *read->tracks.front());
    // Links to agents and cameras can be frozen only once those have been run.
    const SolvedScene source = motion::build(*read, nullptr, {.simulate = !marks["context"].items.empty()});
    if (const motion::Motion* invalid = source.firstInvalid())
        return session.refuse(Message("cannot paste: {0}", motion::describeFailure(*invalid)));

    const Id path = session.selection().primary();
    if (const auto points = session.selection().pointsOf(path); marks["points"].flag && !points.empty())
        return pastePoints(editor, *read, path, points.back());
    const Paster paster(source, marks, session.scene());
    Selection added;
    for (const Json& folder : marks["folders"].items)
        added.folders.push_back(doc::folderPath(folder.text));
    std::erase(added.folders, "");
    if (!session.apply("Paste", [&](doc::Document& document) {
            added.items = paster.addTo(document);
            added.folders = separateCopies(document, session.document(), added.items, added.folders);
        }))
        return;
    session.select(added);
    editor.notice = paster.notice(added.items.size());
    // What comes from another program may lie anywhere.
    if (!marks.present()) editor.viewport.frame(false);
}

} // namespace arcline::editor
