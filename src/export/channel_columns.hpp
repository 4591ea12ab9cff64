// Channels as columns of a CSV file.
#pragma once

#include "motion/core/motion.hpp"

#include <span>
#include <string>

namespace arcline::exchange {

/// Always quoted, since some spreadsheets split at a semicolon or a tab. An apostrophe keeps a formula as
/// text.
std::string textCell(std::string_view text);

class ChannelColumns {
public:
    /// One for each number of each channel that any of them has.
    explicit ChannelColumns(std::span<const motion::Motion* const> motions);

    /// Each with a comma before it: "channel:opacity", or "channel:color:0" and so on for a list.
    std::string headings() const;
    /// The same for a row. A cell is empty where the motion has no such number.
    std::string cells(const motion::Motion& motion, double time, std::size_t copy) const;

    /// Whether the text is such headings and no others, up to the end of its first line.
    static bool areHeadings(std::string_view text);

private:
    std::vector<TrackChannel> channels_;
};

} // namespace arcline::exchange
