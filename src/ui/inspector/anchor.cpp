#include "ui/inspector/sections.hpp"

namespace arcline::ui {

void inspect(const Inspected& inspected, const doc::Anchor& /*anchor*/) {
    if (!section("Anchor")) return;
    placeRows(inspected,
              inspected.body<doc::Anchor>().part([](auto& each) -> auto& { return each.position; }),
              doc::Fields<doc::Anchor>::position.info, inspected.motion.position(0));
}

} // namespace arcline::ui
