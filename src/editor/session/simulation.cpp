#include "editor/session/simulation.hpp"

namespace arcline::editor {

Simulation::Simulation(Session& session, std::function<void()> wake)
    : session_(session),
      worker_(
          [this](const std::shared_ptr<const SolvedScene>& scene, const std::atomic<bool>& stop) {
              progress_ = 0;
              if (!scene->stale) return Outcome{scene, scene};
              return Outcome{scene, std::make_shared<const SolvedScene>(motion::build(
                                        scene->document, scene.get(), {true, &stop, &progress_}))};
          },
          std::move(wake)) {}

void Simulation::update() {
    if (const auto outcome = worker_.output(); outcome && outcome->from == session_.sharedScene())
        session_.showSimulated(outcome->result);
    // A scene that needs nothing is passed on too while work is going on, since that is what ends the work.
    if (session_.scene().stale || !worker_.done()) worker_.request(session_.sharedScene());
}

void Simulation::finish() {
    update();
    worker_.wait();
    update();
}

} // namespace arcline::editor
