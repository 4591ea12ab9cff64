#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Each stroke is a new path.
class FreehandTool final : public DrawingTool {
public:
    Message hint() const override;
    Banner banner() const override;
    std::unique_ptr<Gesture> press(const GestureContext& context, const Spot& spot,
                                   const Pointer& pointer) override;
};

} // namespace arcline::editor
