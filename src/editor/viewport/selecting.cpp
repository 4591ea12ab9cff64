#include "editor/viewport/selecting.hpp"

#include "editor/channels/key_commands.hpp"
#include "editor/edits/transform_set.hpp"

namespace arcline::editor {
namespace {

bool isOpen(const doc::Track& track) {
    return !track.hidden && !track.locked;
}

std::vector<Handle> handlesIn(const SolvedScene& scene, const std::vector<Id>& items) {
    std::vector<Handle> places;
    for (const PlacedHandle& placed : placeHandles(scene, Selection{items}, {})) {
        if (isPlace(placed.handle)) places.push_back(placed.handle);
    }
    return places;
}

std::vector<Id> openTracks(const SolvedScene& scene) {
    std::vector<Id> tracks;
    for (const auto& track : scene.document.tracks) {
        if (isOpen(*track)) tracks.push_back(track->id);
    }
    return tracks;
}

template <class Thing>
std::vector<Thing> without(std::vector<Thing> things, std::vector<Thing> unwanted) {
    std::ranges::sort(unwanted);
    std::erase_if(things, [&](const Thing& thing) { return std::ranges::binary_search(unwanted, thing); });
    return things;
}

// Taking away the last point leaves its tracks selected.
void selectHandles(Session& session, std::vector<Handle> handles) {
    session.select(handles.empty() ? Selection{session.selection().items}
                                   : Selection::of(std::move(handles)));
}

class BoxDrag final : public Gesture {
public:
    BoxDrag(GestureContext context, const Pointer& press)
        : context_(std::move(context)), press_(press), before_(context_.session.selection()) {}
    ~BoxDrag() override {
        if (!finished_) context_.session.select(before_);
    }

    void update(const Pointer& pointer) override {
        const PixelBox box{glm::min(press_.position, pointer.position),
                           glm::max(press_.position, pointer.position)};
        if (std::exchange(box_, box) == box) return;
        Session& session = context_.session;
        const bool adjusts = press_.shift || press_.ctrl;
        // What is being added to or taken from decides between points and whole items.
        const bool ofItems = adjusts && !before_.handle && before_.items.size() > 1;
        std::vector<Handle> places =
            ofItems ? std::vector<Handle>()
                    : placesInside(session.scene(), before_, context_.traces, context_.camera, box);
        session.select(adjusts ? before_ : Selection{});
        if (!places.empty() || (adjusts && before_.handle))
            selectHandles(session, combined(before_.handles(), std::move(places)));
        else
            session.select({combined(before_.items,
                                     itemsInside(session.scene(), context_.traces, context_.camera, box))});
    }
    void finish() override { finished_ = true; }
    Guides guides() const override { return {.box = box_}; }

private:
    template <class Thing>
    std::vector<Thing> combined(const std::vector<Thing>& before, std::vector<Thing> inside) const {
        if (!press_.shift && !press_.ctrl) return inside;
        std::vector<Thing> things = without(before, inside);
        if (press_.shift) things.insert(things.end(), inside.begin(), inside.end());
        return things;
    }

    GestureContext context_;
    Pointer press_;
    Selection before_;
    std::optional<PixelBox> box_;
    bool finished_ = false;
};

} // namespace

void toggleHandle(Session& session, const Handle& handle) {
    std::vector<Handle> handles = session.selection().handles();
    if (std::erase(handles, handle) == 0) handles.push_back(handle);
    selectHandles(session, std::move(handles));
}

void selectAllPoints(Session& session) {
    selectHandles(session, handlesIn(session.scene(), session.selection().items));
}

void selectAll(Session& session) {
    const Selection before = session.selection();
    if (before.handle.kind == Handle::Kind::Key) return selectKeysOf(session, before.primary());
    if (!before.handle) {
        session.select({openTracks(session.scene())});
        return;
    }
    const std::vector<Handle> own = handlesIn(session.scene(), before.items);
    selectHandles(session, without(own, before.handles()).empty()
                               ? handlesIn(session.scene(), openTracks(session.scene()))
                               : own);
}

void invertSelection(Session& session) {
    const Selection before = session.selection();
    if (before.handle)
        selectHandles(session, without(handlesIn(session.scene(), before.items), before.handles()));
    else
        session.select({without(openTracks(session.scene()), before.items)});
}

std::unique_ptr<Gesture> dragBox(GestureContext context, const Pointer& press) {
    return std::make_unique<BoxDrag>(std::move(context), press);
}

} // namespace arcline::editor
