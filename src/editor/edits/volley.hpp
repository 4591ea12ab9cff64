// Timing across several launches.
#pragma once

#include "editor/session/session.hpp"

#include "base/expected.hpp"

namespace arcline::editor {

struct Volley {
    enum class Way { MoveFireTimes, ChangeArcs };
    std::vector<Id> launches; ///< In the order in which they land.
    Way way = Way::MoveFireTimes;
    double time = 0;    ///< When the first lands.
    double stagger = 0; ///< Seconds between one and the next.
    /// All are tied to one anchor: that of the first, or a new one at its target. On if they aim at one
    /// place.
    bool sharesTarget = false;

    /// The solved launches among `items`, landing when the last of them does now. If one is timed by a track
    /// outside the volley, it goes first and sets the time, so that it keeps its link.
    static Volley of(const SolvedScene& scene, const std::vector<Id>& items);
};

/// Either way the launches still land together after their ends are dragged: moved ones end at the first
/// one's impact, and changed ones have their flight time locked.
Expected<doc::Document> landTogether(const SolvedScene& scene, const Volley& volley);

/// The names of the launches whose time is linked to a track outside the volley, and would no longer be.
std::vector<Message> linksCut(const SolvedScene& scene, const Volley& volley, const doc::Document& landed);

struct SheetRow {
    Id track;
    std::string name;
    bool solved;
    double fire;
    double impact;
    double frame; ///< The first frame at or after the impact.
};
/// Every launch, in the order of firing.
std::vector<SheetRow> timingSheet(const SolvedScene& scene);
/// Tab-separated with a header, for pasting into a spreadsheet. No name becomes a formula there.
std::string asTable(const std::vector<SheetRow>& rows);

} // namespace arcline::editor
