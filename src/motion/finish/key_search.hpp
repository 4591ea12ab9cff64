#pragma once

#include <cstddef>
#include <vector>

namespace arcline::motion {

/// How many of the keys, of which there are some, are at or before a time. It halves without branching: a
/// game asks for many objects at unrelated times, and wrong guesses cost more than the rest of a pose.
template <class Key>
std::size_t keysUpTo(const std::vector<Key>& keys, double time) {
    std::size_t first = 0;
    for (std::size_t count = keys.size(); count > 1; count -= count / 2)
        first += (count / 2) * static_cast<std::size_t>(keys[first + count / 2].time <= time);
    return first + static_cast<std::size_t>(keys[first].time <= time);
}

} // namespace arcline::motion
