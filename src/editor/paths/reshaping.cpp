#include "editor/paths/reshaping.hpp"

#include <algorithm>

namespace arcline::editor {

const Setting& Settings::at(std::string_view key) const {
    return *std::ranges::find_if(all, [&](const Setting& setting) { return setting.info.key == key; });
}

void Reshaping::open(Operation operation) {
    cancel();
    operation_ = std::move(operation);
    outcome_ = {};
    for (const Id track : operation_.tracks)
        oldTraces_.push_back(Trace::of(*editor_.session.scene().find(track)));
    editor_.viewport.putToolDown();
    editor_.dialog = Dialog::Reshape;
    transaction_.emplace(editor_.session, operation_.title);
    preview();
}

void Reshaping::set(Settings settings) {
    if (settings.all == operation_.settings.all) return;
    operation_.settings = std::move(settings);
    preview();
}

void Reshaping::set(std::string_view key, double value) {
    Settings settings = operation_.settings;
    for (Setting& setting : settings.all) {
        if (setting.info.key == key) setting.value = value;
    }
    set(std::move(settings));
}

void Reshaping::offerToViewport() {
    const std::vector<Setting>& all = operation_.settings.all;
    const auto place = std::ranges::find(all, Setting::Kind::Position, &Setting::kind);
    const auto moveTo = [this, index = static_cast<std::size_t>(place - all.begin())](const Vec3& position) {
        Settings settings = operation_.settings;
        settings.all[index].position = position;
        set(std::move(settings));
    };
    const bool moves = place != all.end() && operation_.settings.counts(*place);
    editor_.viewport.preview =
        Viewport::Preview{moves ? std::optional(place->position) : std::nullopt, moveTo};
}

void Reshaping::preview() {
    offerToViewport();
    Outcome outcome;
    const bool valid = transaction_->update(
        [&](doc::Document& document) { outcome = operation_.run(document, operation_.settings); });
    refusal_ = valid ? "" : editor_.session.refusal();
    if (!valid) return;
    outcome_ = std::move(outcome);
    if (!outcome_.added.empty()) editor_.session.select({outcome_.added});
}

Reshaping::Size Reshaping::sizeIn(const SolvedScene& scene) const {
    Size size;
    for (const std::vector<Id>* tracks : {&operation_.tracks, &outcome_.added}) {
        for (const Id id : *tracks) {
            const motion::Motion* motion = scene.find(id);
            if (!motion || !motion->course()) continue;
            size.points += motion->track->as<doc::Path>()->points.size();
            size.length += motion->trajectory->length();
        }
    }
    return size;
}

bool Reshaping::apply() {
    if (!isOpen()) return false;
    editor_.viewport.dropPress();
    if (!refusal_.empty()) return false;
    transaction_->commit();
    editor_.notice = outcome_.note;
    close();
    return true;
}

bool Reshaping::cancel() {
    if (!isOpen()) return false;
    close();
    editor_.session.refuse({});
    return true;
}

void Reshaping::close() {
    editor_.viewport.dropPress();
    editor_.viewport.preview.reset();
    transaction_.reset();
    oldTraces_.clear();
    if (editor_.dialog == Dialog::Reshape) editor_.dialog = Dialog::None;
}

void Reshaping::update() {
    if (editor_.dialog != Dialog::Reshape || editor_.files.prompt() != Files::Prompt::None) cancel();
}

} // namespace arcline::editor
