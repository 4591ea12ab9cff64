// The lines of a Wavefront OBJ file. Its faces are scenery's business.
#include "base/text.hpp"
#include "import/scan.hpp"
#include "import/series.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

namespace arcline::importer {
namespace {

using Chain = std::vector<std::size_t>; // Vertices.

// Blender writes a curve as separate edges. They are joined wherever exactly two meet, and keep the direction
// of their first.
std::vector<Chain> joinEdges(const std::vector<Chain>& lines) {
    std::unordered_map<std::size_t, std::vector<std::size_t>> meeting;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].size() != 2) continue;
        for (const std::size_t vertex : lines[i])
            meeting[vertex].push_back(i);
    }
    std::vector<bool> used(lines.size());
    const auto extend = [&](Chain& chain) {
        while (meeting[chain.back()].size() == 2) {
            const std::vector<std::size_t>& edges = meeting[chain.back()];
            const std::size_t edge = used[edges[0]] ? edges[1] : edges[0];
            if (used[edge]) return;
            used[edge] = true;
            chain.push_back(lines[edge][lines[edge][0] == chain.back() ? 1 : 0]);
        }
    };
    std::vector<Chain> chains;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (used[i]) continue;
        used[i] = true;
        Chain& chain = chains.emplace_back(lines[i]);
        for (int end = 0; end < 2 && lines[i].size() == 2; ++end) {
            extend(chain);
            std::ranges::reverse(chain);
        }
    }
    return chains;
}

class ObjReader {
public:
    explicit ObjReader(Job& job) : job_(job) {}

    void run() {
        // Known first, so that the editor can offer the mesh even if a line is at fault.
        surveyObj(job_.report, job_.text);
        for (std::string_view rest = job_.text; !rest.empty();) {
            job_.checkStop();
            std::string_view line = takeLine(rest);
            const std::string_view keyword = takeWord(line);
            if (keyword == "v")
                vertices_.push_back(static_cast<std::uint32_t>(job_.offsetOf(line)));
            else if (keyword == "l")
                readLine(line);
            else if (keyword == "o" || keyword == "g")
                objects_.push_back({trimmed(line).empty() ? objects_.back().name : trimmed(line)});
            else if (keyword == "curv")
                job_.skipAt("NURBS curves, which must be exported as lines", job_.offsetOf(line));
            if (objects_.size() > 1 && objects_.end()[-2].lines.empty()) objects_.erase(objects_.end() - 2);
        }
        if (!job_.report.hasLines)
            refuse(job_.report.hasFaces
                       ? "the file holds no path, only faces. Add it in the editor as scenery"
                       : "the file holds no path: it has no lines. In Blender, export the curve without "
                         "\"Curves as NURBS\"");
        if (job_.report.hasFaces) job_.skip("Faces, which are scenery and not paths");
        for (const Object& object : objects_)
            addObject(object);
        job_.handedness = job_.options.handedness.value_or(doc::Handedness::Right);
        job_.mirrorsX = true;
    }

private:
    struct Object {
        std::string_view name{};
        std::vector<Chain> lines{};
    };

    // A backslash continues it.
    static std::string_view takeLine(std::string_view& rest) {
        const std::string_view from = rest;
        std::string_view part = takeUntil(rest, '\n');
        while (part.ends_with('\\') && !part.starts_with('#') && !rest.empty())
            part = takeUntil(rest, '\n');
        return from.substr(0, static_cast<std::size_t>(part.data() - from.data()) + part.size());
    }

    static std::string_view takeValue(std::string_view& line) {
        skipAny(line, " \t\n\\");
        return line.starts_with('#') ? std::string_view() : takeWord(line);
    }

    void readLine(std::string_view line) {
        Chain chain;
        for (std::string_view word = takeValue(line); !word.empty(); word = takeValue(line)) {
            const double number = parseNumber(word.substr(0, word.find_first_of("/\\"))).value_or(0);
            const double index = number < 0 ? static_cast<double>(vertices_.size()) + number : number - 1;
            if (index < 0 || index > 4e9 || index != std::floor(index))
                refuse(Message("{0} is not the number of a vertex", excerpt(word)),
                       job_.lineAt(job_.offsetOf(word)));
            if (!chain.empty()) job_.countPoints();
            chain.push_back(static_cast<std::size_t>(index));
        }
        if (chain.size() < 2) return job_.skipAt("Lines with fewer than two vertices", job_.offsetOf(line));
        objects_.back().lines.push_back(std::move(chain));
    }

    // Only the vertices of lines are parsed, since a level's mesh may have millions.
    Vec3 position(std::size_t index) {
        if (index >= vertices_.size())
            refuse(Message("a line uses vertex {0}, but the file has only {1}", index + 1, vertices_.size()));
        const auto [known, isNew] = positions_.try_emplace(index);
        std::string_view rest = job_.text.substr(vertices_[index]);
        std::string_view line = isNew ? takeLine(rest) : std::string_view();
        for (int axis = 0; isNew && axis < 3; ++axis) {
            std::string word(takeValue(line));
            std::ranges::replace(word, ',', '.'); // As scripts write it under a German locale.
            const std::optional<double> value = parseNumber(word);
            if (!value) refuse("a vertex needs three numbers", job_.lineAt(vertices_[index]));
            known->second[axis] = *value;
        }
        return known->second;
    }

    void addObject(const Object& object) {
        for (const Chain& chain : joinEdges(object.lines)) {
            std::vector<Vec3> positions;
            for (const std::size_t vertex : chain)
                positions.push_back(position(vertex));
            job_.add(object.name, pathThrough(positions, job_.options.curve.value_or(doc::Curve::Linear)));
        }
    }

    Job& job_;
    std::vector<std::uint32_t> vertices_; // Where each is in the text.
    std::unordered_map<std::size_t, Vec3> positions_;
    std::vector<Object> objects_{1};
};

} // namespace

void surveyObj(Report& report, std::string_view bytes) {
    while (skipAny(bytes, " \t\r\n"), !bytes.empty()) {
        report.hasFaces = report.hasFaces || take(bytes, "f ") || take(bytes, "f\t");
        report.hasLines = report.hasLines || bytes.starts_with("l ") || bytes.starts_with("l\t");
        bytes = {std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; }), bytes.end()};
    }
}

void readObj(Job& job) {
    ObjReader(job).run();
}

} // namespace arcline::importer
