// Each command, and what its arguments ask of it. Only cli.cpp knows how those are spelt.
#pragma once

#include "cli/consent.hpp"
#include "cli/console.hpp"
#include "import/import.hpp"

namespace arcline::cli {

/// At most one of `times`, `count`, `fps` and `spacing` is given.
struct SampleRequest {
    std::string file;
    doc::Tuning tuning;
    std::string track;
    std::vector<double> times;
    std::optional<int> count;
    std::optional<double> fps;
    std::optional<double> spacing;
    std::size_t copy = 0;
    bool skipStart = false;
    std::string format = "json";
};
Exit perform(const SampleRequest& request, Console& console);

struct InfoRequest {
    std::string file;
    doc::Tuning tuning;
    bool json = false;
};
Exit perform(const InfoRequest& request, Console& console);

inline constexpr std::string_view everyVariant = "all";

struct CheckRequest {
    std::vector<std::string> files;
    doc::NamedValues set;
    std::vector<std::string> variants; ///< `everyVariant` stands for them all, and for none.
    bool json = false;
    bool strict = false;
    std::vector<std::string> groups; ///< Empty for all tracks.
    Consent consent;                 ///< That `export` will be given.
};
Exit perform(const CheckRequest& request, Console& console);

struct FormatRequest {
    std::string file;
    doc::Tuning tuning;
    std::string output; ///< Empty for in place.
    bool force = false;
};
Exit perform(const FormatRequest& request, Console& console);

struct ExportRequest {
    std::string file;
    exchange::ExportRequest what;
    std::string output; ///< Empty to run the document's own exports.
    Consent consent;
};
Exit perform(const ExportRequest& request, Console& console);

struct ImportRequest {
    std::string file;
    importer::Options options;
    std::vector<std::string> tracks; ///< By their names in the file. Empty for all.
    std::string output;
    bool update = false;
    bool force = false;
};
Exit perform(const ImportRequest& request, Console& console);

struct SchemaRequest {
    std::string format; ///< "document" or "clip".
    std::string output{standardOutput};
    bool force = false;
};
Exit perform(const SchemaRequest& request, Console& console);

} // namespace arcline::cli
