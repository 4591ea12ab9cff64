#pragma once

#include <arcline/agent.hpp>
#include <arcline/camera.hpp>
#include <arcline/feed.hpp>
#include <arcline/result.hpp>
#include <arcline/steering.hpp>
#include <arcline/track.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace arcline {

/// Values that stand in for those of a document's parameters, by name.
using Parameters = std::map<std::string, double, std::less<>>;

/// A document's tracks, solved and ready to play. Immutable, and cheap to copy.
class Scene {
public:
    /// Null if there is no track of that name (UTF-8).
    const Track* find(std::string_view name) const noexcept;
    /// In the document's order.
    std::span<const Track> tracks() const noexcept;
    /// The document's own `data` as JSON text; empty when there is none.
    const std::string& data() const noexcept;
    /// The document's downward acceleration, which its launches use unless they have their own.
    double gravity() const noexcept;
    /// The value that a parameter has in this scene; none if there is no such parameter.
    std::optional<double> parameter(std::string_view name) const noexcept;
    /// What did not stop the load but may be a mistake, such as a misspelt key.
    std::span<const std::string> warnings() const noexcept;

    /// What the designer tuned, for a game that runs the live class itself. None unless the track of that
    /// name is of that type.
    std::optional<CameraSettings> camera(std::string_view name) const noexcept;
    std::optional<FeedSettings> feed(std::string_view name) const noexcept;
    std::optional<AgentSettings> agent(std::string_view name) const;
    /// The document's own, for the `Surroundings` of a live agent. Each call sorts them again, so keep them.
    Obstacles obstacles() const;

private:
    struct State;
    explicit Scene(std::shared_ptr<const State> state) noexcept;
    friend Result<Scene> parse(std::string_view json, std::string_view name, const Parameters& set,
                               std::string_view variant) noexcept;
    std::shared_ptr<const State> state_;
};

/// Reads and solves a document. Never throws or prints.
Result<Scene> load(const std::filesystem::path& file) noexcept;
/// With one of the document's variants, and over that `set`: load(file, {{"g", 20}}), load(file, {}, "hard").
Result<Scene> load(const std::filesystem::path& file, const Parameters& set,
                   std::string_view variant = {}) noexcept;

/// The same for a document already in memory. Messages call it `name`.
Result<Scene> parse(std::string_view json, std::string_view name = "document") noexcept;
Result<Scene> parse(std::string_view json, std::string_view name, const Parameters& set,
                    std::string_view variant = {}) noexcept;

} // namespace arcline
