#pragma once

#include "editor/session/background.hpp"
#include "editor/session/session.hpp"

namespace arcline::editor {

/// Steps agents and cameras off the UI thread. An edit leaves their last movement in place, marked stale;
/// this works out the new one, and gives that up when the next edit comes.
class Simulation {
public:
    Simulation(Session& session, std::function<void()> wake);

    /// Shows a finished result, and starts on the session's scene if that is stale.
    void update();
    /// The same, but waits until the scene is up to date.
    void finish();
    /// From 0 to 1, while the scene is stale.
    double progress() const { return progress_; }

private:
    struct Outcome {
        std::shared_ptr<const SolvedScene> from, result;
    };
    Session& session_;
    std::atomic<double> progress_ = 0;
    Background<std::shared_ptr<const SolvedScene>, Outcome> worker_;
};

} // namespace arcline::editor
