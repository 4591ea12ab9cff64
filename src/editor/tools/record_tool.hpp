#pragma once

#include "editor/session/playback.hpp"
#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Each click adds a fix at the playhead to the selected feed, or starts one.
class RecordTool final : public PlacingTool {
public:
    RecordTool(Session& session, const Playback& playback) : session_(session), playback_(playback) {}

    Message hint() const override;
    Banner banner() const override;
    std::unique_ptr<Tool> click(const Hover& hover) override;

private:
    Session& session_;
    const Playback& playback_;
};

} // namespace arcline::editor
