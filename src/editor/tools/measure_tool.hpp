#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Takes the two ends of a length.
class MeasureTool final : public PlacingTool {
public:
    /// Calls `measured` once `ends` has both.
    MeasureTool(std::vector<Vec3>& ends, std::function<void()> measured)
        : ends_(ends), measured_(std::move(measured)) {}

    Message hint() const override;
    Banner banner() const override;
    std::unique_ptr<Tool> click(const Hover& hover) override;

private:
    std::vector<Vec3>& ends_;
    std::function<void()> measured_;
};

} // namespace arcline::editor
