#include "ui/inspector/sections.hpp"

namespace arcline::ui {

void inspect(const Inspected& inspected, const doc::Instance& /*instance*/) {
    using F = doc::Fields<doc::Instance>;
    const Bound<doc::Instance> instance = inspected.body<doc::Instance>();
    const auto trackRow = [&](const doc::Field<doc::Instance, doc::Id>& field, const char* none) {
        if (doc::Id other = instance.value.*field.member;
            trackChooser(inspected, field.info.key, other, Row::of(field.info).width, none))
            instance.change(field.info.label, [&](doc::Instance& edited) { edited.*field.member = other; });
    };
    if (!section("Instance")) return;
    trackRow(F::of, nullptr);
    instance.row(F::mirror, "No");
    instance.row(F::rotation);
    instance.row(F::offset);
    trackRow(F::parent, "Nothing");
    instance.row(F::reverse);
    anchorRows(inspected);
    dotsRow(inspected);
    positionReadout(inspected);
}

} // namespace arcline::ui
