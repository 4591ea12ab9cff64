#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Each click on a track makes it a target of the selected camera, or no longer one.
class TargetTool final : public Tool {
public:
    explicit TargetTool(Session& session) : session_(session) {}

    bool hasWork() const override;
    Message hint() const override;
    Clicks clicks() const override;
    Banner banner() const override;
    std::unique_ptr<Tool> click(const Hover& hover) override;

private:
    Session& session_;
};

} // namespace arcline::editor
