#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Each click adds a point to the selected path.
class AppendTool final : public DrawingTool {
public:
    explicit AppendTool(Session& session) : session_(session) {}

    bool hasWork() const override;
    Message hint() const override;
    Banner banner() const override;
    const doc::Path* extended() const override;
    std::unique_ptr<Tool> click(const Hover& hover) override;

private:
    Session& session_;
};

/// A click on one of the selected path's points ends the drawing, and on its first closes a path that has
/// enough of them. Gives the tool that takes over.
std::unique_ptr<Tool> finishPathAt(Session& session, const Handle& point, std::size_t enough);

} // namespace arcline::editor
