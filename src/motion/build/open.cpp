#include "motion/build/open.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "document/io/reader.hpp"
#include "document/model/artwork.hpp"

#include <new>

namespace arcline::motion {
Failure outOfMemory(std::string_view name) {
    return locate({"there is not enough memory to open it. Close other programs, or split it into several"},
                  name);
}

Expected<Opened> openText(std::string_view bytes, std::string_view name, const BuildOptions& options,
                          const doc::Tuning& tuning) try {
    Expected<doc::Reading> reading = doc::read(bytes, tuning);
    if (!reading) return locate(reading.error(), name);
    doc::anchorArtwork(reading->document, pathFromUtf8(name));
    Opened opened{build(reading->document, nullptr, options), std::move(reading->warnings)};
    if (const Motion* invalid = opened.scene.firstInvalid())
        return locate(
            {describeFailure(*invalid), reading->trackLines[opened.scene.indexOf(invalid->track->id)]}, name);
    for (doc::Warning& warning : opened.warnings)
        warning.error = locate(warning.error, name);
    return opened;
} catch (const std::bad_alloc&) {
    return outOfMemory(name);
}

Expected<Opened> open(const std::filesystem::path& file, const BuildOptions& options,
                      const doc::Tuning& tuning) try {
    const Expected<std::string> bytes = readFile(file);
    if (!bytes) return bytes.error();
    return openText(*bytes, utf8(file), options, tuning);
} catch (const std::bad_alloc&) {
    return outOfMemory(utf8(file));
}

Expected<SolvedScene> retuned(const SolvedScene& scene, const doc::Tuning& tuning,
                              const BuildOptions& options) {
    const Expected<doc::Document> document = doc::tuned(scene.document, tuning);
    if (!document) return document.error();
    SolvedScene other = build(*document, &scene, options);
    if (const Motion* invalid = other.firstInvalid()) return Failure{describeFailure(*invalid)};
    return other;
}

} // namespace arcline::motion
