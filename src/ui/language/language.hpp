#pragma once

#include "ui/widgets/fonts.hpp"

#include <memory>

namespace arcline::ui {

class Phrasebook;

/// The language that the interface is drawn in. Everything below the widgets speaks English only.
class Language {
public:
    static constexpr std::string_view english = "en";
    static constexpr std::string_view chinese = "zh-CN";

    /// The offered language that suits a locale or a tag, such as zh_CN.UTF-8.
    static std::string_view nearest(std::string_view locale);

    /// Between frames. An empty preference is the system's language. True if the language that is wanted has
    /// just turned out to have no font, in which case the interface stays English.
    bool update(std::string_view preference, Fonts& fonts);
    /// It lasts for the frame.
    std::string_view translated(std::string_view words) { return book_ ? lookUp(words) : words; }
    bool translating() const { return book_ != nullptr; }

    std::string system{english};
    /// From the command line: comes before the preference, and is not kept.
    std::string forced;
    /// Told of each text that is shown with English left in it.
    std::function<void(std::string_view)> onMissing;

private:
    std::string_view lookUp(std::string_view words);

    std::string_view wanted_ = english;
    std::shared_ptr<Phrasebook> book_;
};

inline constexpr std::string_view noChineseFont =
    "No Chinese font was found. Install Microsoft YaHei, Noto Sans CJK or WenQuanYi Micro Hei.";

} // namespace arcline::ui
