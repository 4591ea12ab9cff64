#include "base/text.hpp"

#include <arcline/recorder.hpp>

#include <cmath>

namespace arcline {

void Recorder::add(double seconds, const glm::dvec3& position) {
    if ((latest_ && seconds <= *latest_) || !std::isfinite(seconds + position.x + position.y + position.z))
        return;
    latest_ = seconds;
    csv_ += roundedNumber(seconds, 6);
    for (const double number : {position.x, position.y, position.z})
        csv_ += concat(",", roundedNumber(number, 5));
    csv_ += '\n';
}

} // namespace arcline
