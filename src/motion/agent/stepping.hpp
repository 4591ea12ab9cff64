// The builder's part for agents: stepping a group of them.
#pragma once

#include "document/model/dependencies.hpp"
#include "motion/build/build.hpp"

#include <arcline/steering.hpp>

#include <functional>

namespace arcline::motion {

class AgentStepping {
public:
    /// A track that is being built. Its trajectory is null until that is solved.
    struct Draft {
        Motion& motion;
        const Timing& timing;
        const Motion* earlier; ///< In the previous scene.
    };
    using DraftAt = std::function<Draft(std::size_t track)>;

    /// All must outlive this.
    AgentStepping(const doc::Document& document, const doc::Dependencies& dependencies,
                  const BuildOptions& options);

    /// Counts a track that is to be built anew towards the whole of the progress.
    void expect(const doc::Track& track);

    /// Gives a trajectory and a poser to each agent of the group that a track leads, if it leads one. They
    /// are stale if the leader is, or if the options forbid stepping.
    void run(std::size_t leader, const DraftAt& draftAt);

private:
    bool proceed(double stepsDone);

    const doc::Document& document_;
    const doc::Dependencies& dependencies_;
    const BuildOptions& options_;
    double expected_ = 0;
    double done_ = 0;
    std::optional<Obstacles> obstacles_;
};

} // namespace arcline::motion
