#include "cli/console.hpp"

#include "artwork/library.hpp"
#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "checks/scenery.hpp"
#include "export/files/saved_exports.hpp"
#include "motion/build/open.hpp"

#include <cerrno>
#include <ostream>

namespace arcline::cli {

bool Console::print(std::string_view text) {
    return static_cast<bool>(out_ << text);
}

void Console::warn(std::string_view sentence) {
    err_ << concat("warning: ", sentence, "\n");
}

Exit Console::fail(std::string_view sentence, Exit code) {
    err_ << concat("error: ", sentence, "\n");
    return code;
}

Exit Console::finish(Exit code) {
    if (out_.flush()) return code;
    if (errno == EPIPE) return Exit::Failure; // A reader such as `head` has seen enough.
    return fail("cannot write to standard output, so the result is incomplete. Check where it goes.");
}

std::optional<motion::SolvedScene> openScene(const std::string& file, const doc::Tuning& tuning,
                                             Console& console) {
    Expected<motion::Opened> opened = motion::open(pathFromUtf8(file), {}, tuning);
    if (!opened) {
        console.fail(opened.error().message.english());
        return std::nullopt;
    }
    for (const doc::Warning& warning : opened->warnings)
        console.warn(warning.error.message.english());
    if (const auto saved = exchange::readExports(opened->scene.document.exports)) {
        for (const doc::Warning& warning : saved->warnings)
            console.warn(locate(warning.error, file).message.english());
    }
    const doc::Document& document = opened->scene.document;
    if (!scenery::stopsLaunches(document)) return std::move(opened->scene);
    motion::SolvedScene scene =
        motion::build(document, &opened->scene, {.meshes = scenery::loadAll(document)});
    for (const checks::Finding& finding : checks::checkSceneryFiles(scene))
        console.warn(concat(file, ": ", finding.message));
    return scene;
}

bool vouchFor(const motion::Motion& motion, const std::string& file, Console& console) {
    if (!motion.status.solved())
        console.fail(locate({motion::describeFailure(motion)}, file).message.english());
    if (const auto finding = checks::checkGravity(motion)) console.warn(concat(file, ": ", finding->message));
    return motion.status.solved();
}

const motion::Motion* findPlayable(const motion::SolvedScene& scene, std::string_view name,
                                   const std::string& file, Console& console) {
    if (const motion::Motion* motion = scene.find(name))
        return vouchFor(*motion, file, console) ? motion : nullptr;
    std::vector<std::string_view> names;
    names.reserve(scene.motions.size());
    for (const auto& track : scene.document.tracks)
        names.emplace_back(track->name);
    const std::string advice = names.empty()
                                   ? "The document has no tracks."
                                   : concat("Did you mean ", inQuotes(nearestWord(name, names)), "?");
    console.fail(concat(file, ": there is no track named ", inQuotes(name), ". ", advice));
    return nullptr;
}

Exit save(const std::string& file, std::string_view bytes, exchange::Output output, bool force,
          Console& console) {
    using exchange::Output;
    if (file == standardOutput) return console.print(bytes) ? Exit::Success : Exit::Failure;
    if (!force && exchange::effectOfWriting(pathFromUtf8(file), bytes, output) == exchange::Effect::Destroys)
        return console.fail(concat(file, ": this file ",
                                   output == Output::Import   ? "was not imported, or has been edited since"
                                   : output == Output::Schema ? "is not an Arcline schema"
                                                              : "exists, and holds something else",
                                   ". Choose another name, or replace it with --force."));
    const Expected<void> written = writeFileSafely(pathFromUtf8(file), bytes);
    return written ? Exit::Success : console.fail(written.error().message.english());
}

} // namespace arcline::cli
