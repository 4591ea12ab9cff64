#include "artwork/library.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "checks/checks.hpp"
#include "checks/scenery.hpp"
#include "cli/commands.hpp"
#include "document/io/reader.hpp"
#include "document/model/artwork.hpp"
#include "document/model/folders.hpp"
#include "export/points.hpp"
#include "motion/build/open.hpp"

#include <algorithm>
#include <iterator>
#include <new>
#include <unordered_set>

namespace arcline::cli {
namespace {

using checks::Finding;

/// A finding with its place in a file. Its message begins with that place.
struct Entry {
    Finding finding;
    std::string track{};
    int line = 0;
    std::string variant{};
};

Entry entryOf(Finding::Kind kind, const Failure& error, const std::string& track = {}) {
    return {{.kind = kind, .message = error.message}, track, error.line};
}

// The exports are made and thrown away, since nothing less foresees every refusal.
void checkExports(const motion::SolvedScene& scene, const std::string& file, const Consent& consent,
                  std::vector<Entry>& entries) {
    const auto plans = exchange::planExports(scene, pathFromUtf8(file), nullptr, scene.document.tuning);
    for (std::size_t i = 0; plans && i < plans->size(); ++i) {
        const exchange::PlannedExport& plan = (*plans)[i];
        const Expected<void> allowed = plan.feasible ? checkConsent(plan, consent) : plan.feasible;
        if (allowed) continue;
        std::string_view cause = allowed.error().message.english();
        if (cause.starts_with(file + ": ")) cause.remove_prefix(file.size() + 2);
        const int line = scene.document.exports.items[i].line;
        entries.push_back(entryOf(Finding::Kind::Invalid,
                                  {Message("{0}, line {1}: exports[{2}]: {3}", file, line, i, cause), line}));
    }
}

// What makes the whole document unusable stays, wherever it is.
void keepToGroups(const doc::Document& document, std::span<const std::string> groups, const std::string& file,
                  std::vector<Entry>& entries) {
    std::erase_if(entries, [&](const Entry& entry) {
        const doc::Track* track = document.find(entry.track);
        return track && entry.finding.kind != Finding::Kind::Invalid && !doc::isInAny(track->group, groups);
    });
    if (const Expected<void> known = doc::checkGroups(document, groups); !known)
        entries.push_back(
            entryOf(Finding::Kind::Invalid, {Message("{0}: {1}", file, known.error().message)}));
}

std::vector<Entry> checkFile(const std::string& file, const doc::Tuning& tuning, const CheckRequest& request,
                             std::vector<doc::Variant>* variants = nullptr) try {
    const Expected<std::string> bytes = readFile(pathFromUtf8(file));
    if (!bytes) return {entryOf(Finding::Kind::Invalid, bytes.error())};
    Expected<doc::Reading> reading = doc::read(*bytes, tuning);
    if (!reading) return {entryOf(Finding::Kind::Invalid, locate(reading.error(), file))};
    if (variants) *variants = reading->document.variants;

    std::vector<Entry> entries;
    for (const doc::Warning& warning : reading->warnings)
        entries.push_back(entryOf(Finding::Kind::UnknownKey, locate(warning.error, file), warning.track));
    if (const auto saved = exchange::readExports(reading->document.exports)) {
        for (const doc::Warning& warning : saved->warnings)
            entries.push_back(entryOf(Finding::Kind::UnknownKey, locate(warning.error, file)));
    } else {
        entries.push_back(entryOf(Finding::Kind::Invalid, locate(saved.error(), file)));
    }
    doc::anchorArtwork(reading->document, pathFromUtf8(file));
    const motion::SolvedScene scene =
        motion::build(reading->document, nullptr, {.meshes = scenery::loadAll(reading->document)});

    std::vector<Finding> findings = checks::check(scene);
    if (tuning == doc::Tuning{})
        std::ranges::move(checks::checkSavedHits(scene), std::back_inserter(findings));
    const bool invalid = scene.firstInvalid() != nullptr;
    for (Finding& finding : findings) {
        // Tracks that merely wait on an invalid one would bury the cause.
        if (invalid && finding.kind != Finding::Kind::Invalid) continue;
        if (!scene.find(finding.track)) {
            finding.message = Message("{0}: {1}", file, finding.message);
            entries.push_back({std::move(finding)});
            continue;
        }
        const std::size_t index = scene.indexOf(finding.track);
        const int line = reading->trackLines[index];
        finding.message = Message("{0}, line {1}: {2}", file, line, finding.message);
        entries.push_back({std::move(finding), scene.motions[index]->track->name, line});
    }
    if (!request.groups.empty())
        keepToGroups(scene.document, request.groups, file, entries);
    else if (!invalid)
        checkExports(scene, file, request.consent, entries);
    return entries;
} catch (const std::bad_alloc&) {
    return {entryOf(Finding::Kind::Invalid, motion::outOfMemory(file))};
}

// What several variants have in common is told once, for the first of them.
std::vector<Entry> checkVariants(const std::string& file, const CheckRequest& request) {
    std::vector<std::string> names = request.variants;
    std::vector<Entry> entries;
    if (std::erase(names, everyVariant) > 0 || names.empty()) {
        std::vector<doc::Variant> listed;
        entries = checkFile(file, {{}, request.set}, request, &listed);
        for (std::size_t i = 0; i < listed.size() && !request.variants.empty(); ++i)
            names.push_back(listed[i].name);
    }
    std::unordered_set<std::string> told;
    for (const Entry& entry : entries)
        told.insert(entry.finding.message.english());
    for (const std::string& name : names) {
        for (Entry& entry : checkFile(file, {name, request.set}, request)) {
            if (!told.insert(entry.finding.message.english()).second) continue;
            entry.variant = name;
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

std::string_view severityOf(const Finding& finding) {
    return finding.isError() ? "error" : "warning";
}

Json describe(const std::string& file, const Entry& entry) {
    const Finding& finding = entry.finding;
    const auto name = [](const std::string& text) { return text.empty() ? Json::null() : Json::of(text); };
    Json row = Json::row();
    row.add("file", Json::of(file)).add("line", entry.line > 0 ? Json::of(entry.line) : Json::null());
    row.add("severity", Json::of(severityOf(finding))).add("kind", Json::of(checks::keyOf(finding.kind)));
    if (!entry.variant.empty()) row.add("variant", Json::of(entry.variant));
    row.add("track", name(entry.track));
    row.add("copy", entry.track.empty() ? Json::null() : Json::of(static_cast<double>(finding.copy)));
    row.add("other", name(finding.other));
    row.add("time", finding.time ? exchange::tidy(*finding.time) : Json::null());
    row.add("until", finding.time ? exchange::tidy(finding.until) : Json::null());
    return row.add("message", Json::of(finding.message.english()));
}

std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, " ", noun, count == 1 ? "" : "s");
}

} // namespace

Exit perform(const CheckRequest& request, Console& console) {
    std::size_t errors = 0;
    std::size_t warnings = 0;
    Json findings = Json::array();
    for (const std::string& file : request.files) {
        for (const Entry& entry : checkVariants(file, request)) {
            const Finding& finding = entry.finding;
            ++(finding.isError() ? errors : warnings);
            if (request.json)
                findings.push(describe(file, entry));
            else
                console.print(concat(
                    severityOf(finding),
                    entry.variant.empty() ? "" : " in the variant " + inQuotes(entry.variant).english(), ": ",
                    finding.message, " [", checks::keyOf(finding.kind), "]\n"));
        }
    }
    console.print(request.json ? printJson(Json::object().add("findings", std::move(findings)))
                               : concat(counted(errors, "error"), " and ", counted(warnings, "warning"),
                                        " in ", counted(request.files.size(), "file"), ".\n"));
    return errors > 0 || (request.strict && warnings > 0) ? Exit::Failure : Exit::Success;
}

} // namespace arcline::cli
