#pragma once

#include "base/expected.hpp"

#include <arcline/result.hpp>

namespace arcline {

/// A failure as the public headers give it to a game.
inline Error publicError(const Failure& failure) {
    return {failure.message.english(), failure.line};
}

} // namespace arcline
