#include "cli/commands.hpp"
#include "document/text.hpp"
#include "exchange/points.hpp"
#include "exchange/safe_write.hpp"

#include <algorithm>

namespace arcline::cli {

Exit perform(const ExportRequest& request, Console& console) {
    if (exchange::isSameFile(pathFromUtf8(request.file), pathFromUtf8(request.output)))
        return console.fail(
            concat(request.output, ": the export would overwrite its own document. Choose another name."));
    const std::optional<motion::SolvedScene> scene = openScene(request.file, console);
    if (!scene) return Exit::Failure;

    std::vector<const motion::Motion*> motions;
    if (request.tracks.empty()) {
        for (const auto& motion : scene->motions)
            motions.push_back(vouchFor(*motion, request.file, console) ? motion.get() : nullptr);
    }
    for (const std::string& name : request.tracks) {
        const motion::Motion* motion = findPlayable(*scene, name, request.file, console);
        if (std::ranges::count(motions, motion) == 0) motions.push_back(motion);
    }
    if (std::ranges::count(motions, nullptr) > 0) return Exit::Failure;
    if (const std::optional<Error> error = exchange::findTooManyPoints(motions))
        return console.fail(concat(request.file, ": ", error->message));
    return save(request.output, exchange::writePoints(motions), console);
}

} // namespace arcline::cli
