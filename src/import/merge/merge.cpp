#include "import/merge/merge.hpp"

#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "document/model/editor_keys.hpp"
#include "document/model/level_frame.hpp"
#include "document/model/origin.hpp"
#include "document/model/screen.hpp"
#include "import/job.hpp"
#include "import/merge/aspects.hpp"
#include "import/merge/record.hpp"

#include <algorithm>
#include <set>

namespace arcline::importer {
namespace {

Fingerprints importedPrintsOf(const doc::Track& track) {
    Fingerprints prints;
    for (const Json& print : doc::originOf(track)["was"].items)
        prints.emplace(print.key, print.text);
    return prints;
}

bool hasOwnSpace(const doc::Document& document) {
    return doc::countsFromTopLeft(document) || !document.tracks.empty() || !document.obstacles.empty() ||
           !document.scenery.empty();
}

// With the defaults that depend on where it is imported, so that an update reads the file the same way.
Options asSettled(Options options, const Report& report) {
    options.origin = report.origin;
    options.cameras = report.cameras;
    return options;
}

class Merger {
public:
    Merger(const doc::Document& into, const Imported& imported, const Options& options, const Wishes& wishes)
        : into_(into), file_(*imported.document), items_(imported.items),
          options_(asSettled(options, imported.report)), wishes_(wishes), source_(sourceNameOf(options)),
          merged_{into} {}

    Merged run() {
        document().handedness = file_.handedness;
        document().plane = file_.plane;
        if (!hasOwnSpace(into_) && file_.editor["unit"].present())
            doc::setEditorKey(document(), "unit", file_.editor["unit"]);
        for (const auto& track : into_.tracks)
            names_.take(track->name);
        for (const doc::Obstacle& obstacle : into_.obstacles)
            names_.take(obstacle.name);
        findEarlier();
        for (std::size_t i = 0; i < file_.tracks.size(); ++i)
            mergeTrack(*file_.tracks[i], items_[i]);
        mergeBackdrops();
        mergeFrame();
        reportOrphans();
        setRecord(document(), options_, held_);
        merged_.summary = summary();
        return std::move(merged_);
    }

private:
    using State = Offer::State;

    doc::Document& document() { return merged_.document; }

    template <class Edit>
    void editTrack(std::size_t index, Edit edit) {
        doc::Track track = *document().tracks[index];
        edit(track);
        document().tracks[index] = std::make_shared<const doc::Track>(std::move(track));
    }

    void stamp(doc::Track& track, const std::string& item, const Fingerprints& prints) const {
        Json was = Json::row();
        for (const auto& [aspect, print] : prints)
            was.add(aspect, Json::of(print));
        Json origin = Json::row();
        origin.add("file", Json::of(source_)).add("item", Json::of(item)).add("was", std::move(was));
        doc::setOrigin(track, std::move(origin));
    }

    void findEarlier() {
        const std::optional<std::string> earlier = earlierSourceOf(into_, options_);
        merged_.importedBefore = earlier.has_value();
        merged_.updates = earlier && wishes_.update.value_or(earlier == source_);
        if (!earlier) return;
        const Json& record = recordOf(into_, *earlier);
        // Tracks that were read in another way can no longer be told from the new ones by their file.
        const bool forgets =
            !merged_.updates && earlier == source_ && record["settings"].items != settingsOf(options_).items;
        for (std::size_t index = 0; index < into_.tracks.size(); ++index) {
            const doc::Track& track = *into_.tracks[index];
            const Json& origin = doc::originOf(track);
            if (origin["file"].text != *earlier) continue;
            if (merged_.updates) earlier_[origin["item"].text].push_back(index);
            if (track.locked) continue;
            if (forgets) editTrack(index, [](doc::Track& own) { doc::setOrigin(own, {}); });
            if (merged_.updates && earlier != source_)
                editTrack(index,
                          [&](doc::Track& own) { stamp(own, origin["item"].text, importedPrintsOf(track)); });
        }
        for (std::size_t i = 0; merged_.updates && i < record["items"].items.size(); ++i)
            known_.insert(record["items"].items[i].text);
    }

    // True if it is ticked.
    bool offer(Offer made) {
        held_.push_back(made.item);
        if (made.state == State::New && known_.contains(made.item)) made.state = State::LeftOut;
        const auto wish = wishes_.ticks.find(made.item);
        made.ticked = made.state != State::Locked &&
                      (wish == wishes_.ticks.end() ? made.state != State::LeftOut : wish->second);
        return merged_.offers.emplace_back(std::move(made)).ticked;
    }

    bool keepsImportedShape(std::size_t index) const {
        const doc::Track& track = *into_.tracks[index];
        return !differIn(fingerprintsOf(track), importedPrintsOf(track), shapeAspect);
    }

    // Copies that still lie on the imported shape follow the file too. Those that were moved are the
    // designer's.
    std::vector<std::size_t> heirsOf(const doc::Track& fresh, const std::string& item) {
        auto entry = earlier_.extract(item);
        std::vector<std::size_t> heirs = entry ? std::move(entry.mapped()) : std::vector<std::size_t>();
        std::erase_if(heirs,
                      [&](std::size_t i) { return into_.tracks[i]->body.index() != fresh.body.index(); });
        const auto moved =
            std::ranges::stable_partition(heirs, [&](std::size_t i) { return keepsImportedShape(i); });
        if (!heirs.empty()) heirs.erase(std::max(moved.begin(), heirs.begin() + 1), heirs.end());
        return heirs;
    }

    void mergeTrack(const doc::Track& fresh, const std::string& item) {
        const Fingerprints prints = fingerprintsOf(fresh);
        Offer made{.item = item, .name = fresh.name, .points = fresh.traits().points};
        const std::vector<std::size_t> heirs = heirsOf(fresh, item);
        if (heirs.empty()) {
            if (!offer(std::move(made))) return;
            doc::Track track = fresh;
            track.name = names_.take(fresh.name);
            stamp(track, item, prints);
            merged_.offers.back().track = document().add(std::move(track));
            ++merged_.added;
            return;
        }
        const auto isOutdated = [&](std::size_t index) {
            return importedPrintsOf(*into_.tracks[index]) != prints;
        };
        const auto isFree = [&](std::size_t index) {
            return isOutdated(index) && !into_.tracks[index]->locked;
        };
        const doc::Track& first = *into_.tracks[heirs[0]];
        const bool clashes =
            !keepsImportedShape(heirs[0]) && differIn(importedPrintsOf(first), prints, shapeAspect);
        made.name = first.name;
        made.track = first.id;
        made.state = std::ranges::none_of(heirs, isOutdated) ? State::Same
                     : std::ranges::none_of(heirs, isFree)   ? State::Locked
                     : clashes                               ? State::BothChanged
                                                             : State::Changed;
        const bool ticked = offer(std::move(made));
        for (const std::size_t index : heirs) {
            const doc::Track& own = *into_.tracks[index];
            if (isOutdated(index) && own.locked)
                tell(Note::Kind::Skipped, Message("{0} is locked, and is not updated.", inQuotes(own.name)));
            if (!ticked || !isFree(index)) continue;
            if (clashes)
                tell(Note::Kind::Assumed,
                     Message("{0} was reshaped here and in the file, and takes the file's shape.",
                             inQuotes(own.name)));
            Update update = updated(own, fresh, importedPrintsOf(own));
            for (Message& loss : update.losses)
                tell(Note::Kind::Skipped, std::move(loss));
            stamp(update.track, item, prints);
            document().tracks[index] = std::make_shared<const doc::Track>(std::move(update.track));
            ++merged_.updated;
        }
    }

    void mergeBackdrops() {
        std::multimap<std::filesystem::path, std::size_t> present;
        for (std::size_t index = 0; merged_.updates && index < into_.scenery.size(); ++index)
            present.emplace(doc::pathOf(into_.scenery[index]), index);
        UniqueNames items;
        for (const doc::Scenery& fresh : file_.scenery) {
            Offer made{Offer::Kind::Backdrop, items.take(concat("image:", fresh.file)), fresh.file};
            // With its place, which tells next time whether the file has moved it.
            const std::string placed = concat(made.item, "@", printJsonLine(Json::of(fresh.position)));
            held_.push_back(placed);
            const auto [found, end] = present.equal_range(doc::pathOf(fresh));
            if (found == end) {
                if (offer(std::move(made))) document().scenery.push_back(fresh);
                continue;
            }
            doc::Scenery& own = document().scenery[present.extract(found).mapped()];
            const bool same = known_.contains(placed);
            made.state = same ? State::Same : State::Changed;
            if (offer(std::move(made)) && !same)
                std::tie(own.position, own.scale) = std::tie(fresh.position, fresh.scale);
            else if (!same)
                std::erase(held_, placed);
        }
    }

    void mergeFrame() {
        const std::optional<doc::LevelFrame> fresh = doc::levelFrameOf(file_);
        const std::optional<doc::LevelFrame> own = doc::levelFrameOf(into_);
        if (fresh &&
            offer({.kind = Offer::Kind::Frame,
                   .item = "frame:",
                   .state = !own           ? State::New
                            : own == fresh ? State::Same
                                           : State::Changed}) &&
            own != fresh)
            doc::setLevelFrame(document(), fresh);
    }

    void reportOrphans() {
        for (const auto& [item, tracks] : earlier_)
            tell(Note::Kind::Skipped, Message("{0} is no longer in the file, and stays as it is.",
                                              inQuotes(into_.tracks[tracks[0]]->name)));
    }

    void tell(Note::Kind kind, Message sentence) {
        constexpr std::size_t mostNotes = 100;
        if (merged_.notes.size() < mostNotes)
            merged_.notes.push_back({kind, std::move(sentence)});
        else if (merged_.notes.size() == mostNotes)
            merged_.notes.push_back(
                {Note::Kind::Skipped, Message("{0}.", Message("More than can be listed"))});
    }

    Message summary() const {
        const auto left =
            static_cast<std::size_t>(std::ranges::count_if(merged_.offers, [](const Offer& each) {
                return each.kind == Offer::Kind::Track && !each.ticked;
            }));
        std::vector<Message> parts;
        if (merged_.updates)
            parts.push_back(Message::plural("{0} track updated", "{0} tracks updated", merged_.updated));
        if (merged_.added > 0 || !merged_.updates)
            parts.push_back(Message::plural("{0} track added", "{0} tracks added", merged_.added));
        if (left > 0) parts.push_back(Message("{0} left out", left));
        return Message("{0}.", allOf(parts));
    }

    const doc::Document& into_;
    const doc::Document& file_;
    const std::vector<std::string>& items_;
    Options options_;
    const Wishes& wishes_;
    std::string source_;
    Merged merged_;
    UniqueNames names_;
    std::map<std::string, std::vector<std::size_t>>
        earlier_;                   // The document's tracks, by item, until it is met.
    std::set<std::string> known_;   // The items that the file held last time.
    std::vector<std::string> held_; // And those that it holds now.
};

} // namespace

void aimAt(const doc::Document& document, Options& options) {
    options.into.reset();
    options.screen.reset();
    if (hasOwnSpace(document))
        options.into = Destination{document.handedness, document.plane, doc::hasMeshScenery(document)};
    if (const std::optional<Vec2> size = doc::screenOf(document))
        options.screen = Screen{size->x, size->y, doc::countsFromTopLeft(document)};
}

Merged merge(const doc::Document& into, const Imported& imported, const Options& options,
             const Wishes& wishes) {
    return Merger(into, imported, options, wishes).run();
}

} // namespace arcline::importer
