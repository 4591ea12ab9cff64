#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Starts a new path at a click, and hands over to appending.
class DrawTool final : public DrawingTool {
public:
    explicit DrawTool(Session& session) : session_(session) {}

    Message hint() const override;
    Banner banner() const override;
    std::unique_ptr<Tool> click(const Hover& hover) override;

private:
    Session& session_;
};

} // namespace arcline::editor
