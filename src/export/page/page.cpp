// One web page that holds a clip, its player and all that is drawn with it.
#include "base/text.hpp"
#include "export/files/recognise.hpp"
#include "export/page/page_scene.hpp"
#include "export/page/page_script.hpp"

#include <page_files.hpp>

namespace arcline::exchange {
namespace {

// JSON has this sign only in strings. Without it no text can end the element that holds it.
std::string inertJson(std::string_view json) {
    std::string inert;
    inert.reserve(json.size());
    for (const char c : json)
        c == '<' ? inert += "\\u003c" : inert += c;
    return inert;
}

} // namespace

Exported writePage(Job& job) {
    Exported exported = writeClip(job);
    if (job.budget.spent()) return {};
    const std::string clip = inertJson(std::exchange(exported.bytes, {}));
    const std::string scene = inertJson(printJson(pageSceneOf(job, exported.warnings)));
    const std::string script = bundledScript("page.js");
    std::string_view rest = page_files::find("page.html");
    for (const auto& [slot, text] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"{{style}}", page_files::find("page.css")},
             {"{{scene}}", scene},
             {"{{clip}}", clip},
             {"{{script}}", script}}) {
        const std::size_t at = rest.find(slot);
        exported.bytes.append(rest.substr(0, at)).append(text);
        rest.remove_prefix(at + slot.size());
    }
    exported.bytes = withExportMark(std::move(exported.bytes.append(rest)), "<!-- ", " -->");
    if (constexpr std::size_t mailLimit = 20'000'000; exported.bytes.size() > mailLimit)
        exported.warnings.push_back(Message(
            "the page takes {0} MB, which is too much for most mail. Hide the scenery that it does not need.",
            exported.bytes.size() / 1'000'000));
    return exported;
}

} // namespace arcline::exchange
