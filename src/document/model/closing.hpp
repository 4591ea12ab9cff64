// A path whose last point in the file is its first one again.
#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

bool endsMeet(const Path& path);
/// Whether the same formulas, or none, place both ends. If not, they meet only by chance.
bool endsFollowAlike(const Path& path);

/// Closes the path and takes its last point off, which the file spells as `written`. What that point carries
/// becomes the closing point, unless the first point and the duration can say the same. False if its `arrive`
/// is too early to be met, and so is only kept.
bool closeOnLastPoint(Path& path, const Json& written);

/// Adds the unknown keys that `to` lacks. False if it has one of them with another value.
bool mergeExtras(Extras& to, const Extras& from);

} // namespace arcline::doc
