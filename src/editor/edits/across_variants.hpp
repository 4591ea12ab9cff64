// Turning a number that follows from others into a parameter, so that no variant changes.
#pragma once

#include "editor/edits/launch_edits.hpp"

namespace arcline::editor {

using ValueIn = std::function<std::optional<double>(const SolvedScene&)>;

/// Gives the parameter, and each variant in which that differs, what `valueIn` finds in `before`.
void matchVariants(doc::Document& document, const SolvedScene& before, const std::string& parameter,
                   const ValueIn& valueIn);

/// `relocked`, if every variant could keep its arc through a value of its own for the second figure.
Expected<doc::Launch> relockedInEveryVariant(const SolvedScene& scene, Id track, const KnownPair& pair);

} // namespace arcline::editor
