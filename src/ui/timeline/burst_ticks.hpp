#pragma once

#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

/// A tick for each burst of an emitter, and for each firing of any track that is fired in every lap.
void paintBurstTicks(const Canvas& canvas, std::size_t row, Rgba color);

} // namespace arcline::ui
