#pragma once

#include "base/text.hpp"
#include "import/import.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace arcline::test {

/// An import that must succeed, with its scene.
struct Reading {
    explicit Reading(std::string_view bytes, const importer::Options& options = {}) {
        importer::Imported imported = importer::read(bytes, options);
        REQUIRE_MESSAGE(static_cast<bool>(imported.document), imported.document.error().message.english());
        scene = motion::build(*imported.document);
        REQUIRE(scene.firstInvalid() == nullptr);
        report = std::move(imported.report);
    }
    static Reading ofFixture(const std::string& name, importer::Options options = {}) {
        options.name = name;
        return Reading(contentsOf(sourceFile("tests/import/fixtures/" + name)), options);
    }

    /// With the files that it names.
    static Reading ofFile(const std::filesystem::path& file, importer::Options options = {}) {
        options.name = utf8(file.filename());
        options.folder = file.parent_path();
        return Reading(contentsOf(file), options);
    }

    const doc::Track& track(std::size_t index = 0) const { return *scene.document.tracks.at(index); }
    const doc::Path& path(std::size_t index = 0) const { return std::get<doc::Path>(track(index).body); }
    const std::vector<FeedFix>& fixes(std::size_t index = 0) const {
        return std::get<doc::Feed>(track(index).body).fixes;
    }
    std::vector<Vec3> points(std::size_t index = 0) const {
        std::vector<Vec3> positions;
        for (const doc::Point& point : path(index).points)
            positions.push_back(point.position);
        return positions;
    }
    Vec3 at(double time) const { return scene.motions.at(0)->position(time); }
    bool says(std::string_view words) const {
        return std::ranges::any_of(report.notes, [&](const importer::Note& note) {
            return note.text.english().find(words) != std::string::npos;
        });
    }

    motion::SolvedScene scene;
    importer::Report report;
};

inline bool isRefused(std::string_view bytes, std::string_view words, const importer::Options& options = {}) {
    return importer::read(bytes, options).document.error().message.english().find(words) != std::string::npos;
}

using Points = std::vector<Vec3>;

} // namespace arcline::test
