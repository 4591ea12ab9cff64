#pragma once

#include "base/message.hpp"
#include "ui/language/catalogue.hpp"
#include "ui/widgets/fonts.hpp"

#include <forward_list>

namespace arcline::ui {

/// The language that the interface is drawn in. Everything below the widgets leaves that open.
class Language final : private Message::Translator {
public:
    static constexpr std::string_view english = "en";
    static constexpr std::string_view chinese = "zh-CN";

    /// The offered language that suits a locale or a tag, such as zh_CN.UTF-8.
    static std::string_view nearest(std::string_view locale);

    /// Between frames. An empty preference is the system's language. True if the language that is wanted has
    /// just turned out to have no font, in which case the interface stays English.
    bool update(std::string_view preference, Fonts& fonts);
    std::string_view translated(std::string_view words) { return translating() ? lookUp(words) : words; }
    /// It lasts for the frame, if the message does.
    std::string_view worded(const Message& message);
    bool translating() const { return !catalogue_.empty(); }

    std::string system{english};
    /// From the command line: comes before the preference, and is not kept.
    std::string forced;
    /// Told of each text that is shown in English for want of a translation.
    std::function<void(std::string_view)> onMissing;

private:
    std::string_view lookUp(std::string_view words) override;

    std::string_view wanted_ = english;
    Catalogue catalogue_;
    std::forward_list<std::string> worded_; // In this frame.
};

inline constexpr const char* noChineseFont =
    "No Chinese font was found. Install Microsoft YaHei, Noto Sans CJK or WenQuanYi Micro Hei.";

} // namespace arcline::ui
