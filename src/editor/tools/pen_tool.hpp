#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Each click adds a corner to a cubic path, and each drag a smooth point.
class PenTool final : public DrawingTool {
public:
    /// It goes on from an open cubic's last point, if that is what is selected.
    explicit PenTool(Session& session);

    Message hint() const override;
    Banner banner() const override;
    const doc::Path* extended() const override;
    std::unique_ptr<Gesture> press(const GestureContext& context, const Spot& spot,
                                   const Pointer& pointer) override;
    std::unique_ptr<Tool> click(const Hover& hover) override;
    void gestureFinished() override;

private:
    Session& session_;
    Id path_ = Id::None;
};

} // namespace arcline::editor
