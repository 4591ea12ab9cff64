#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// A stroke becomes the way of the selected emitter's shots, and the pattern follows as it is drawn.
class ShotTool final : public PlacingTool {
public:
    explicit ShotTool(Session& session) : session_(session) {}

    /// Whether the selected track is an emitter that can be given a shot.
    static bool suits(const Session& session);

    bool hasWork() const override { return !drawn_ && (session_.busy() || suits(session_)); }
    Message hint() const override;
    Banner banner() const override;
    std::unique_ptr<Gesture> press(const GestureContext& context, const Spot& spot,
                                   const Pointer& pointer) override;
    void gestureFinished() override { drawn_ = session_.document().tracks != before_; }

private:
    Session& session_;
    std::vector<std::shared_ptr<const doc::Track>> before_; // At the last press.
    bool drawn_ = false;
};

} // namespace arcline::editor
