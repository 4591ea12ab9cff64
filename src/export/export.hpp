// Exporting a scene to bytes. Nothing here touches a file or any shared state, so any thread may call it.
#pragma once

#include "document/fields/field.hpp"
#include "export/axes.hpp"
#include "export/bake/motion_span.hpp"
#include "motion/build/build.hpp"

#include <atomic>
#include <filesystem>

namespace arcline::exchange {

enum class Format { Clip, Points, Dotween, Csv, Gltf, Glb, Godot3, Godot4, Bezier, Svg, Launches, Html };

struct FormatInfo {
    Format format;
    std::string_view key; ///< As in `--to` and in a document's `exports`.
    std::string_view label;
    std::string_view help;
    std::string_view extension; ///< With its dot.
    bool usesTolerance;
    bool usesRange;
};
/// In the enum's order.
inline constexpr std::array<FormatInfo, 12> formats{{
    {Format::Clip, "clip", "Clip", "For Arcline's C++, Unity, Godot 4 and JavaScript players.", ".clip.json",
     true, true},
    {Format::Points, "points", "Points", "The dots of the preview, at even times.", ".points.json", false,
     false},
    {Format::Dotween, "dotween", "DOTween", "Waypoints and an ease for DOPath.", ".dotween.json", true,
     false},
    {Format::Csv, "csv", "CSV", "A row for each dot, for a spreadsheet.", ".csv", false, false},
    {Format::Gltf, "gltf", "glTF", "Animated nodes for any 3D program. Needs no player.", ".gltf", true,
     true},
    {Format::Glb, "glb", "glTF binary", "The same as glTF, and smaller.", ".glb", true, true},
    {Format::Godot3, "godot3", "Godot 3 scene", "Paths and an AnimationPlayer. Needs no player.", ".tscn",
     true, true},
    {Format::Godot4, "godot4", "Godot 4 scene", "Paths and an AnimationPlayer. Needs no player.", ".tscn",
     true, true},
    {Format::Bezier, "bezier", "Bezier", "Each path's exact curve, without timing, for a spline tool.",
     ".bezier.json", false, false},
    {Format::Svg, "svg", "SVG", "Each path's exact curve, without timing, as a drawing.", ".svg", false,
     false},
    {Format::Launches, "launches", "Launch velocities", "For a game whose physics engine flies the shots.",
     ".launches.json", false, false},
    {Format::Html, "html", "Web page", "One file that plays the scene in any browser, to show to someone.",
     ".html", true, true},
}};
constexpr const FormatInfo& infoOf(Format format) {
    return formats[static_cast<std::size_t>(format)];
}

/// In the order of `Engine`; `key` is as in `--axes`.
inline constexpr std::array<doc::Choice, 5> engines{{
    {"unity", "Unity", "Left-handed, Y up. Models face +Z."},
    {"godot", "Godot", "Right-handed, Y up. Models face -Z."},
    {"three", "three.js", "Right-handed, Y up. Models face +Z."},
    {"unreal", "Unreal", "Left-handed, Z up, in centimetres. Models face +X."},
    {"screen", "Screen", "Y down, as in 2D engines. Sprites face +X."},
}};
constexpr const doc::Choice& infoOf(Engine engine) {
    return engines[static_cast<std::size_t>(engine)];
}

enum class Keys { Linear, Cubic };
/// In the enum's order; `key` is as in `--keys`.
inline constexpr std::array<doc::Choice, 2> keyForms{{
    {"linear", "Linear", "Plays alike in every program."},
    {"cubic", "Cubic", "Smaller, but Blender, Godot and Unity's glTFast drop or misread the tangents."},
}};

enum class Origin { Center, TopLeft };
/// In the enum's order; `key` is as in `--origin`.
inline constexpr std::array<doc::Choice, 2> origins{{
    {"center", "Centre", "The document's own, in the middle of the screen frame."},
    {"top-left", "Top left", "The screen frame's corner, as in Godot, Phaser and Pixi."},
}};

constexpr bool isGltf(Format format) {
    return format == Format::Gltf || format == Format::Glb;
}

constexpr bool hasOwnAxes(Format format) {
    return isGltf(format) || format == Format::Godot3 || format == Format::Godot4;
}

/// Whether a format can be written in an engine's axes. glTF and Godot scenes fix most of their own.
bool accepts(Format format, Engine engine, const doc::Document& document);
/// `format`, but binary glTF for a file named *.glb.
Format formatFor(Format format, const std::filesystem::path& file);

/// A millimetre, or a twentieth of a pixel.
double defaultTolerance(const doc::Document& document);
inline constexpr doc::Range toleranceLimits{1e-6, 1e6};
inline constexpr doc::Range scaleLimits{1e-6, 1e6};
inline constexpr doc::Range dampingLimits{0, 1000};

struct ExportRequest {
    Format format = Format::Clip;
    std::optional<Engine> axes{};      ///< Without it the document's own numbers, or the format's own axes.
    std::vector<std::string> tracks{}; ///< With no `groups`, empty for all.
    std::optional<double> tolerance{}; ///< In the document's units. Without it, `defaultTolerance`.
    /// Scene times: all that a glTF or Godot file holds, and what a clip holds of motion that never repeats.
    std::optional<clip::TimeRange> range{};
    double scale = 1; ///< Multiplies lengths.
    Origin origin = Origin::Center;
    std::optional<Keys> keys{}; ///< For glTF only, which is linear without it.
    doc::Tuning tuning{};       ///< Whatever the scene's own is, the export is of this.
    // For launches only. Without an engine, the document's, and then its step too.
    std::optional<PhysicsEngine> physics{};
    std::optional<double> step{};
    std::optional<double> damping{};
    std::vector<std::string> groups{}; ///< Folders whose tracks are written, besides `tracks`.

    bool asksFor(const doc::Track& track) const;
    bool operator==(const ExportRequest&) const = default;
};

struct Exported {
    std::string bytes;
    std::size_t keys = 0;                  ///< Of all channels; points or rows where there are no keys.
    std::optional<double> positionError{}; ///< The worst measured, in the document's units.
    std::optional<double> rotationError{}; ///< In degrees. Each is absent where the format promises nothing.
    std::vector<Message> warnings{};       ///< Whole sentences.
};

/// How far an export has come, for another thread to show.
struct Progress {
    std::atomic<double> share = 0; ///< Of the tracks, from 0 to 1.
    std::atomic<std::size_t> keys = 0;
};

/// The error is a whole sentence without the document's name. Setting `*stop` ends it soon, with an error.
Expected<Exported> exportScene(const motion::SolvedScene& scene, const ExportRequest& request,
                               const std::atomic<bool>* stop = nullptr, Progress* progress = nullptr);

} // namespace arcline::exchange
