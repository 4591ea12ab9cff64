#pragma once

#include "base/message.hpp"
#include "document/model/model.hpp"

#include <unordered_map>

namespace arcline::doc {

/// Sequences that are steps of themselves, by their index, each with the cause. Without their steps, no
/// sequence is. `indices` are those of the tracks.
std::unordered_map<std::size_t, Message> findSelfPlaying(const Document& document,
                                                         const std::unordered_map<Id, std::size_t>& indices);

} // namespace arcline::doc
