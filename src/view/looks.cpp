#include "view/looks.hpp"

namespace arcline::view {

Look Look::of(const motion::Motion& motion, double time, std::size_t copy) {
    Look look;
    if (!motion.channels) return look;
    const motion::Channels& channels = *motion.channels;
    const auto read = [&](std::size_t channel) {
        return glm::clamp(channels.value(channel, motion.timing().at(time, copy)), 0.0, 1.0);
    };
    if (const auto opacity = channels.find(doc::opacityChannel)) look.opacity = read(*opacity).x;
    if (const auto color = channels.find(doc::colorChannel)) {
        const glm::dvec4 value = read(*color);
        const int width = channels.all()[*color].width;
        look.color = width < 3 ? Vec3(value.x) : Vec3(value);
        if (width == 4) look.opacity *= value.w;
    }
    return look;
}

Rgba Look::on(Rgba plain) const {
    const auto byte = [](double share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
    return (color ? Rgba{byte(color->r), byte(color->g), byte(color->b), plain.a} : plain).faded(opacity);
}

} // namespace arcline::view
