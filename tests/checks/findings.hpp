#pragma once

#include "base/text.hpp"
#include "checks/checks.hpp"
#include "support/support.hpp"

namespace arcline::test {

using checks::Finding;

inline std::vector<Finding> findingsOf(Finding::Kind kind, std::string_view tracks,
                                       std::string_view keys = {}) {
    std::vector<Finding> findings = checks::check(sceneOf(tracks, keys));
    std::erase_if(findings, [&](const Finding& finding) { return finding.kind != kind; });
    return findings;
}

/// Checks that the findings are exactly these stretches of time.
inline void checkStretches(const std::vector<Finding>& findings, const std::vector<Vec2>& stretches,
                           double tolerance = 1e-4) {
    std::string messages;
    for (const Finding& finding : findings)
        messages += finding.message.english() + '\n';
    INFO(messages);
    CHECK(findings.size() == stretches.size());
    for (std::size_t i = 0; i < std::min(findings.size(), stretches.size()); ++i) {
        INFO("expected ", stretches[i].x, " to ", stretches[i].y);
        CHECK(std::abs(findings[i].time.value() - stretches[i].x) <= tolerance);
        CHECK(std::abs(findings[i].until - stretches[i].y) <= tolerance);
    }
}

/// A path named "a" with these keys.
inline std::string path(std::string_view keys) {
    return concat(R"({"name": "a", "type": "path", )", keys, "}");
}

} // namespace arcline::test
