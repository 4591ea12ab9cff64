// What must be solved before what. Each track is solved in stages that depend separately, so that two tracks
// may look at each other, or one may start at the impact of a shot that is aimed at it.
#pragma once

#include "document/model/model.hpp"

#include "base/expected.hpp"

#include <functional>
#include <unordered_map>
#include <vector>

namespace arcline::doc {

enum class Stage {
    Anchor, ///< The scene time of its `start` or `end`.
    Timing, ///< Its duration and markers.
    Position,
    Rotation,
};
inline constexpr std::size_t stageCount = 4;

struct Task {
    std::size_t track = 0; ///< An index into the document's tracks.
    Stage stage = Stage::Anchor;

    std::size_t number() const { return track * stageCount + static_cast<std::size_t>(stage); }
};

/// Seconds from a track's anchor to one of its markers, if the document alone fixes that.
std::optional<double> fixedOffset(const Track& track, std::string_view marker);

/// Takes down what the stages of one track read. Not `forEachLink`: only a type knows which stage reads a
/// link, and which links are switched off.
class Links {
public:
    using Need = std::function<void(Stage own, Id other, Stage theirs)>;
    explicit Links(Need add) : add_(std::move(add)) {}

    void need(Stage own, Id other, Stage theirs) const { add_(own, other, theirs); }
    /// An offset is in the other track's own frame, which takes its rotation.
    void need(Stage own, const Place& place) const {
        if (place.linked())
            add_(own, place.track, place.offset == Vec3(0) ? Stage::Position : Stage::Rotation);
    }

private:
    Need add_;
};

class Dependencies {
public:
    explicit Dependencies(const Document& document);
    /// Whether these, which were made for `before`, are right for `now` too, as they are during most drags.
    bool holdAfter(const Document& before, const Document& now) const;

    /// Every task that is not on a cycle or waiting for one, each after all that it needs.
    const std::vector<Task>& order() const { return order_; }
    const std::vector<Task>& needs(const Task& task) const { return needs_[task.number()]; }
    std::size_t indexOf(Id track) const { return indices_.at(track); }
    std::optional<std::size_t> findIndex(Id track) const {
        const auto found = indices_.find(track);
        return found == indices_.end() ? std::nullopt : std::optional(found->second);
    }
    /// The agents that are all stepped by this track's Position task; empty for the others among them.
    const std::vector<std::size_t>& groupLedBy(std::size_t track) const { return groups_[track]; }

    /// A cycle, too deep a chain, or a reference to a track that is gone.
    struct Fault {
        std::size_t track;
        Message cause;
    };
    const std::optional<Fault>& fault() const { return fault_; }
    /// Why a sequence is a step of itself, or null. Its links to its steps are then left out.
    const Message* selfPlaying(std::size_t track) const {
        const auto found = selfPlaying_.find(track);
        return found == selfPlaying_.end() ? nullptr : &found->second;
    }

private:
    void listNeeds(const Document& document, std::size_t index, const Links::Need& need) const;
    bool sort();
    bool sortWithAgents(const Document& document);
    void dropTooDeep(const Document& document);
    void describeCycle(const Document& document);

    std::unordered_map<Id, std::size_t> indices_;
    std::vector<std::vector<Task>> needs_;
    std::vector<std::vector<std::size_t>> groups_;
    std::vector<Task> order_;
    std::optional<Fault> fault_;
    std::unordered_map<std::size_t, Message> selfPlaying_;
};

} // namespace arcline::doc
