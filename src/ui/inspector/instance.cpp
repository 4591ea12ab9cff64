#include "editor/edits/screen.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

// A 2D document offers only the plane's own two axes.
void mirrorRow(const Bound<doc::Instance>& instance) {
    const doc::FieldInfo& info = doc::Fields<doc::Instance>::mirror.info;
    std::vector<doc::Axis> axes;
    std::vector<doc::Choice> choices;
    for (const doc::Axis axis : {doc::Axis::X, doc::Axis::Y, doc::Axis::Z}) {
        if (instance.value.mirror != axis && context().plane &&
            static_cast<int>(axis) == editor::thirdAxis(*context().plane))
            continue;
        axes.push_back(axis);
        choices.push_back(doc::choiceOf(axis));
    }
    instance.field(
        info, [](const doc::Instance& each) { return each.mirror; },
        [](doc::Instance& each, std::optional<doc::Axis> mirror) { each.mirror = mirror; },
        [&](std::optional<doc::Axis>& mirror) {
            std::optional<std::size_t> index;
            if (mirror) index = std::ranges::find(axes, *mirror) - axes.begin();
            if (!choiceField(info.key, index, choices, Row::of(info).width, "No")) return false;
            mirror = index ? std::optional(axes[*index]) : std::nullopt;
            return true;
        });
}

} // namespace

void inspect(const Inspected& inspected, const doc::Instance& /*instance*/) {
    using F = doc::Fields<doc::Instance>;
    const Bound<doc::Instance> instance = inspected.body<doc::Instance>();
    const auto trackRow = [&](const doc::Field<doc::Instance, doc::Id>& field, const char* none) {
        if (!inspected.alone()) return;
        if (doc::Id other = instance.value.*field.member;
            trackChooser(inspected, field.info.key, other, Row::of(field.info).width, none))
            instance.change(field.info.label, [&](doc::Instance& edited) { edited.*field.member = other; });
    };
    if (!section("Instance")) return;
    trackRow(F::of, nullptr);
    mirrorRow(instance);
    instance.row(F::rotation);
    instance.row(F::offset);
    trackRow(F::parent, "Nothing");
    instance.row(F::reverse);
    instance.row(F::timeScale);
    anchorRows(inspected);
    dotsRow(inspected);
    positionReadout(inspected);
}

} // namespace arcline::ui
