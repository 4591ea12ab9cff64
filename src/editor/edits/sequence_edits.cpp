#include "editor/edits/sequence_edits.hpp"

#include "base/text.hpp"
#include "editor/edits/track_edits.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

doc::Sequence& sequenceOf(doc::Document& document, Id track) {
    return *document.edit(track).as<doc::Sequence>();
}

std::string nameOfStep(const doc::Document& document, const Handle& step) {
    return std::string(doc::stepNames(*document.find(step.owner)->as<doc::Sequence>(), document)[step.index]);
}

bool isEarliestOfItsName(const doc::Document& document, const Handle& step) {
    return doc::findStep(*document.find(step.owner)->as<doc::Sequence>(), nameOfStep(document, step),
                         document) == step.index;
}

void makePart(doc::Document& document, Id track) {
    if (track != Id::None && !document.find(track)->part && !document.find(track)->locked)
        document.edit(track).part = true;
}

void freeIfUnplayed(doc::Document& document, Id part, const Selection& gone = {}) {
    const auto plays = [&](const auto& track) {
        return !gone.has(track->id) && std::ranges::count(doc::playedBy(*track), part) > 0;
    };
    const doc::Track* track = document.find(part);
    if (track && track->part && !track->locked && std::ranges::none_of(document.tracks, plays))
        document.edit(part).part = false;
}

// For a change after which the step may be called otherwise.
void changeName(doc::Document& document, const Handle& step,
                const std::function<void(doc::SequenceStep&)>& change) {
    const std::string before = nameOfStep(document, step);
    const bool meant = isEarliestOfItsName(document, step);
    change(editStep(document, step));
    const std::string after = nameOfStep(document, step);
    if (!meant || after == before) return;
    if (std::string& loopFrom = sequenceOf(document, step.owner).loopFrom; loopFrom == before)
        loopFrom = after;
    if (!after.empty()) followMarkerName(document, step.owner, before, after);
}

} // namespace

Id addSequence(doc::Document& document, const SolvedScene& scene, std::vector<Id> tracks) {
    std::erase_if(tracks, [&](Id item) { return !scene.find(item); });
    const auto repeats = [&](Id track) { return scene.find(track)->clock().loop == Loop::Repeat; };
    std::ranges::stable_sort(
        tracks, {}, [&](Id track) { return std::pair(scene.find(track)->clock().start, repeats(track)); });
    const motion::Motion& first = *scene.find(tracks.front());
    doc::Sequence sequence;
    std::size_t top = document.tracks.size();
    for (const Id track : tracks) {
        sequence.steps.push_back(makeStep(scene, track));
        makePart(document, track);
        top = std::min(top, scene.indexOf(track));
    }
    // An entrance and then a loop: the loop goes on, as it did by itself.
    if (tracks.size() > 1 && std::ranges::find_if(tracks, repeats) == tracks.end() - 1) {
        if (const std::string_view last = doc::stepNames(sequence, document).back(); !last.empty()) {
            sequence.loop = Loop::Repeat;
            sequence.loopFrom = last;
        }
    }
    doc::Track track{.name = first.hasLens() ? "shots" : "sequence",
                     .body = std::move(sequence),
                     .radius = first.track->radius,
                     .limits = first.track->limits};
    const bool staysLinked = first.track->start && std::ranges::count(tracks, first.track->start->track) == 0;
    setAnchor(track, false, staysLinked ? *first.track->start : doc::Time{roundTo(first.clock().start, 6)});
    const Id added = addTrack(document, std::move(track));
    // A colour that is not given goes by the place in the list.
    for (std::size_t i = top; i < document.tracks.size(); ++i) {
        if (!document.tracks[i]->color)
            document.edit(document.tracks[i]->id).color = colorOf(*scene.document.tracks[i], i);
    }
    std::rotate(document.tracks.begin() + static_cast<std::ptrdiff_t>(top), document.tracks.end() - 1,
                document.tracks.end());
    return added;
}

bool canPlay(const SolvedScene& scene, Id sequence, Id track) {
    const auto find = [&](Id other) { return scene.find(other)->track.get(); };
    return std::ranges::count(doc::withAllPlayed(*find(track), find), sequence, &doc::Track::id) == 0;
}

doc::SequenceStep makeStep(const SolvedScene& scene, Id track) {
    if (track == Id::None) return {.wait = 1};
    return {.track = track, .join = scene.find(track)->hasLens() ? doc::Join::Cut : doc::Join::Move};
}

doc::SequenceStep& editStep(doc::Document& document, const Handle& step) {
    return sequenceOf(document, step.owner).steps[step.index];
}

void insertStep(doc::Document& document, const Handle& step, doc::SequenceStep added) {
    makePart(document, added.track);
    std::vector<doc::SequenceStep>& steps = sequenceOf(document, step.owner).steps;
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(step.index), std::move(added));
}

void removeStep(doc::Document& document, const SolvedScene& scene, const Handle& step) {
    const std::string name = nameOfStep(document, step);
    doc::Sequence& sequence = sequenceOf(document, step.owner);
    const Id part = sequence.steps[step.index].track;
    sequence.steps.erase(sequence.steps.begin() + static_cast<std::ptrdiff_t>(step.index));
    if (!doc::findStep(sequence, sequence.loopFrom, document)) sequence.loopFrom.clear();
    if (!name.empty() && !doc::findStep(sequence, name, document))
        letGoOfMarker(document, scene, step.owner, name);
    freeIfUnplayed(document, part);
}

bool canRemoveStep(const doc::Sequence& sequence, std::size_t index) {
    return sequence.steps[index].waits() ||
           std::ranges::count(sequence.steps, false, &doc::SequenceStep::waits) > 1;
}

void moveStep(doc::Sequence& sequence, std::size_t from, std::size_t to) {
    const auto at = [&](std::size_t index) {
        return sequence.steps.begin() + static_cast<std::ptrdiff_t>(index);
    };
    if (from < to)
        std::rotate(at(from), at(from + 1), at(to + 1));
    else
        std::rotate(at(to), at(from), at(from + 1));
}

void setStepTrack(doc::Document& document, const Handle& step, Id track) {
    const Id before = editStep(document, step).track;
    changeName(document, step, [&](doc::SequenceStep& edited) { edited.track = track; });
    makePart(document, track);
    freeIfUnplayed(document, before);
}

void renameStep(doc::Document& document, const Handle& step, const std::string& name) {
    changeName(document, step, [&](doc::SequenceStep& edited) { edited.name = name; });
}

void loopFromStep(doc::Document& document, const Handle& step) {
    doc::Sequence& sequence = sequenceOf(document, step.owner);
    if (sequence.loop == Loop::Once) sequence.loop = Loop::Repeat;
    sequence.loopFrom.clear();
    if (step.index == 0) return;
    const std::string stem = nameOfStep(document, step).empty() ? "wait" : nameOfStep(document, step);
    for (int number = 2; !isEarliestOfItsName(document, step); ++number)
        sequence.steps[step.index].name = concat(stem, " ", number);
    sequence.loopFrom = nameOfStep(document, step);
}

void followStepNames(doc::Document& document, Id renamed, const std::string& name) {
    const std::string before = document.find(renamed)->name;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        const auto* sequence = document.tracks[i]->as<doc::Sequence>();
        const auto index = sequence ? doc::findStep(*sequence, before, document) : std::nullopt;
        if (!index || sequence->steps[*index].track != renamed || !sequence->steps[*index].name.empty())
            continue;
        const Id owner = document.tracks[i]->id;
        if (sequence->loopFrom == before) sequenceOf(document, owner).loopFrom = name;
        followMarkerName(document, owner, before, name);
    }
}

void dropSteps(doc::Document& document, const SolvedScene& scene, const Selection& gone) {
    for (const auto& track : scene.document.tracks) {
        const auto* sequence = track->as<doc::Sequence>();
        if (!sequence || !document.find(track->id)) continue;
        if (gone.has(track->id)) {
            for (const Id part : doc::playedBy(*track))
                freeIfUnplayed(document, part, gone);
            continue;
        }
        for (std::size_t i = sequence->steps.size(); i-- > 0;) {
            const Id part = sequence->steps[i].track;
            if (!gone.has(part)) continue;
            removeStep(document, scene, {Handle::Kind::Step, track->id, i});
            for (const Marker& marker : scene.find(part)->timing().markers)
                letGoOfMarker(document, scene, track->id, marker.name);
        }
    }
}

void stretchSequence(doc::Sequence& sequence, double factor) {
    for (doc::SequenceStep& step : sequence.steps) {
        if (step.wait)
            step.wait = roundTo(*step.wait * factor, 6);
        else
            step.speed = roundTo(step.speed / factor, 9);
        step.blend = roundTo(step.blend * factor, 6);
    }
}

} // namespace arcline::editor
