#pragma once

#include <glm/vec3.hpp>

#include <optional>
#include <string>

namespace arcline {

/// Notes where a real object was, as a table that Arcline imports as a feed.
class Recorder {
public:
    /// Leaves out what is not finite, or not later than the last.
    void add(double seconds, const glm::dvec3& position);
    const std::string& csv() const noexcept { return csv_; }

private:
    std::string csv_ = "time,x,y,z\n";
    std::optional<double> latest_;
};

} // namespace arcline
