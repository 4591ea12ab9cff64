#include "base/public_error.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "motion/agent/crowd.hpp"
#include "motion/build/open.hpp"
#include "motion/core/copy_table.hpp"

#include <arcline/scene.hpp>

#include <exception>

namespace arcline {

struct Scene::State {
    motion::SolvedScene solved;
    std::vector<std::shared_ptr<const motion::CopyTable>> tables;
    std::vector<Track> tracks;
    std::unordered_map<std::string_view, const Track*> byName;
    std::vector<std::string> warnings;
    std::string data;
    Parameters parameters;
};

Scene::Scene(std::shared_ptr<const State> state) noexcept : state_(std::move(state)) {}

const Track* Scene::find(std::string_view name) const noexcept {
    const auto found = state_->byName.find(name);
    return found == state_->byName.end() ? nullptr : found->second;
}

std::optional<double> Scene::parameter(std::string_view name) const noexcept {
    const auto found = state_->parameters.find(name);
    return found == state_->parameters.end() ? std::nullopt : std::optional(found->second);
}

std::span<const Track> Scene::tracks() const noexcept {
    return state_->tracks;
}
const std::string& Scene::data() const noexcept {
    return state_->data;
}
double Scene::gravity() const noexcept {
    return state_->solved.document.gravity();
}
std::span<const std::string> Scene::warnings() const noexcept {
    return state_->warnings;
}

std::optional<CameraSettings> Scene::camera(std::string_view name) const noexcept {
    const doc::Track* track = state_->solved.document.find(name);
    if (!track || !track->traits().rig) return std::nullopt;
    return *track->traits().rig;
}

std::optional<FeedSettings> Scene::feed(std::string_view name) const noexcept {
    const doc::Track* track = state_->solved.document.find(name);
    if (!track || !track->as<doc::Feed>()) return std::nullopt;
    return FeedSettings(*track->as<doc::Feed>());
}

std::optional<AgentSettings> Scene::agent(std::string_view name) const {
    const doc::Track* track = state_->solved.document.find(name);
    const doc::Agent* found = track ? track->as<doc::Agent>() : nullptr;
    if (!found) return std::nullopt;
    return AgentSettings{*found, track->bodyRadius(), {found->behaviours.begin(), found->behaviours.end()}};
}

Obstacles Scene::obstacles() const {
    return motion::obstaclesOf(state_->solved.document);
}

// What can throw in these two is the standard library, when memory runs out or a path cannot be converted.
Result<Scene> parse(std::string_view json, std::string_view name, const Parameters& set,
                    std::string_view variant) noexcept try {
    Expected<motion::Opened> opened = motion::openText(json, name, {}, {std::string(variant), set});
    if (!opened) return publicError(opened.error());
    const auto state = std::make_shared<Scene::State>();
    state->solved = std::move(opened->scene);
    state->parameters = *doc::valuesOf(state->solved.document);
    state->data = printJsonLine(state->solved.document.data);
    for (const auto& motion : state->solved.motions)
        state->tracks.emplace_back(
            *motion, state->tables.emplace_back(motion::CopyTable::of(motion->trajectory)).get());
    for (const Track& track : state->tracks)
        state->byName[track.name()] = &track;
    for (const doc::Warning& warning : opened->warnings)
        state->warnings.push_back(warning.error.message.english());
    return Scene(state);
} catch (const std::exception& failure) {
    return publicError(locate({Message::verbatim(failure.what())}, name));
}

Result<Scene> load(const std::filesystem::path& file, const Parameters& set,
                   std::string_view variant) noexcept try {
    const Expected<std::string> bytes = readFile(file);
    if (!bytes) return publicError(bytes.error());
    return parse(*bytes, utf8(file), set, variant);
} catch (const std::exception& failure) {
    return Error{failure.what()};
}

Result<Scene> parse(std::string_view json, std::string_view name) noexcept {
    return parse(json, name, {});
}

Result<Scene> load(const std::filesystem::path& file) noexcept {
    return load(file, {});
}

} // namespace arcline
