#include "export/channel_columns.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

constexpr std::string_view headingPrefix = "channel:";

} // namespace

std::string textCell(std::string_view text) {
    const bool formula = trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r\n") == 0;
    std::string cell = formula ? "\"'" : "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

ChannelColumns::ChannelColumns(std::span<const motion::Motion* const> motions) {
    for (const motion::Motion* motion : motions) {
        for (const TrackChannel& channel : motion->allChannels()) {
            const auto known = std::ranges::find(channels_, channel.name, &TrackChannel::name);
            if (known == channels_.end())
                channels_.push_back(channel);
            else
                known->width = std::max(known->width, channel.width);
        }
    }
}

std::string ChannelColumns::headings() const {
    std::string text;
    for (const auto& [name, width] : channels_) {
        for (int i = 0; i < width; ++i)
            text += concat(",", textCell(concat(headingPrefix, name, width > 1 ? concat(":", i) : "")));
    }
    return text;
}

std::string ChannelColumns::cells(const motion::Motion& motion, double time, std::size_t copy) const {
    std::string text;
    for (const auto& [name, width] : channels_) {
        const std::optional<std::size_t> own = motion.channels ? motion.channels->find(name) : std::nullopt;
        const int given = own ? motion.allChannels()[*own].width : 0;
        const glm::dvec4 value =
            own ? motion.channels->value(*own, motion.timing().at(time, copy)) : glm::dvec4(0);
        for (int i = 0; i < width; ++i)
            text.append(",").append(i < given ? roundedNumber(value[i], 9) : "");
    }
    return text;
}

bool ChannelColumns::areHeadings(std::string_view text) {
    const std::string opening = concat(",\"", headingPrefix);
    while (text.starts_with(opening)) {
        text.remove_prefix(1);
        // A doubled quote reads as one quoted piece ending and the next beginning.
        while (text.starts_with('"'))
            text.remove_prefix(std::min(text.find('"', 1), text.size() - 1) + 1);
    }
    return text.starts_with('\n');
}

} // namespace arcline::exchange
