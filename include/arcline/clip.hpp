#pragma once

#include <arcline/result.hpp>
#include <arcline/sprite.hpp>
#include <arcline/track.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace arcline {

/// An exported clip's tracks. They play the same in every release, since nothing is solved again.
/// Immutable, and cheap to copy. Its tracks live as long as it or a copy of it.
class Clip {
public:
    /// Null if there is no track of that name (UTF-8).
    const Track* find(std::string_view name) const noexcept;
    /// In the file's order. Copies written as "name#1" and so on are copies of their track again.
    std::span<const Track> tracks() const noexcept;

    /// Those among its tracks, and those to which an end of one is tied.
    std::span<const Anchor> anchors() const noexcept;

    /// The `--axes` that it was exported with. With the plane, that is what a SpritePose needs.
    SpriteAxes axes() const noexcept;
    /// Of a 2D document.
    std::optional<SpritePlane> plane() const noexcept;
    /// The width and height of a 2D document's screen frame, in the clip's units.
    std::optional<glm::dvec2> frame() const noexcept;

private:
    struct State;
    explicit Clip(std::shared_ptr<const State> state) noexcept;
    friend Result<Clip> parseClip(std::string_view json, std::string_view name) noexcept;
    std::shared_ptr<const State> state_;
};

/// Reads what `arcline export --to clip` wrote. Never throws or prints.
Result<Clip> loadClip(const std::filesystem::path& file) noexcept;

/// The same for a clip already in memory. Messages call it `name`.
Result<Clip> parseClip(std::string_view json, std::string_view name = "clip") noexcept;

} // namespace arcline
