#pragma once

#include "editor/dialog.hpp"
#include "editor/files/files.hpp"
#include "editor/host.hpp"
#include "editor/scenery/pacing.hpp"
#include "editor/scenery/scenery_loader.hpp"
#include "editor/scenery/surface_walk.hpp"
#include "editor/session/session.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/viewport/viewport.hpp"
#include "scenery/placed.hpp"

#include <unordered_map>

namespace arcline::editor {

/// Each different one costs a draw call. Tracks with any further ones are drawn as darts.
inline constexpr std::size_t mostStandInFiles = 16;

/// The document's scenery and stand-ins: keeps them loaded, finds their surfaces, and edits them.
class Level {
public:
    struct Needs {
        const Host& host;
        Session& session;
        Files& files;
        Viewport& viewport;
        Dialog& dialog;
        const bool& needsFraming;
    };
    explicit Level(const Needs& editor);
    /// Once a frame.
    void update();
    /// Returns when the scene has every file, or the reason why not.
    void finish();
    const SceneryLoader& loader() const { return loader_; }
    void reload() { loader_.reloadAll(); }

    struct Shown {
        Id id;
        scenery::Placed placed;
        double opacity;
    };
    /// The rows that are loaded and not hidden.
    const std::vector<Shown>& shown() const;
    /// In the track's own frame. Null unless one is drawn.
    const scenery::Placed* standInOf(Id track) const;
    /// How a track's objects are drawn, by its own stand-in or that of a track that it plays.
    struct Costume {
        const doc::StandIn* standIn;
        std::optional<scenery::Placed> placed; ///< None for a dart.
    };
    const Costume* costumeOf(Id track) const;
    bool hasVision() const { return derived().hasVision; }

    /// The nearest shown scenery on a ray, or the nearest place on one row.
    std::optional<Vec3> surfaceOn(const Ray& ray, Id only = Id::None) const;
    /// The faces of the shown scenery over and under a point, from the top down.
    std::vector<Crossing> crossingsAt(const Vec3& point) const;
    /// The height of the ground under a point, or over it if the point is buried.
    std::optional<double> groundAt(const Vec3& point) const;

    /// Null if there is none. Scenery is selected alone, so selecting anything else ends this.
    const doc::Scenery* selected() const;
    void select(Id row);
    /// Fills the view with a row, once it has loaded.
    void frame(Id row) { framing_ = row; }
    /// Frames the selection or everything. A level may dwarf its tracks, so without `all` it counts only
    /// while it is selected or there is nothing else.
    void frameView(bool all);

    // Each of these is one undo step.
    /// Adds a mesh or an image, selects it and shows it.
    void add(const std::filesystem::path& file);
    void add(const doc::Scenery& row);
    void remove(Id row);
    /// Gives a row, or a track's stand-in, another file. If its own was missing, others that are missing
    /// follow when they are found beside the new one.
    void locate(Id owner, const std::filesystem::path& file);
    /// For the selected tracks. No file makes them darts again.
    void setStandIn(const std::filesystem::path& file);
    /// The same for a built-in shape. A new path takes a person's or a car's pace, which this then tells of.
    Message setShape(doc::Prop shape);
    /// For the selected tracks: gives each a cone of vision, or takes it away.
    void setVision(bool sees);

    /// What Dialog::Scenery asks.
    enum class Question { Add, Locate, StandIn, Distance, Drape };
    void ask(Question question, Id about = Id::None);
    Question question() const { return question_; }
    Id about() const { return about_; }

    Ruler ruler;

private:
    struct Derived {
        std::shared_ptr<const SolvedScene> scene;
        std::vector<Shown> shown{};
        double top = 0; ///< Above all of those.
        std::unordered_map<Id, Costume> costumes{};
        bool hasVision = false;
    };
    const Derived& derived() const;
    void frameIfLoaded();
    bool isInsideSolid(const Vec3& point) const;

    Needs editor_;
    SceneryLoader loader_;
    Pacing pacing_;
    std::shared_ptr<const SolvedScene> asked_; // Whose files the loader was last given.
    mutable Derived derived_;
    Id framing_ = Id::None;
    Question question_ = Question::Add;
    Id about_ = Id::None;
};

/// The scenery row with that id, or the stand-in of the track that has it. Null if there is neither.
const doc::Artwork* findArtwork(const doc::Document& document, Id owner);

} // namespace arcline::editor
