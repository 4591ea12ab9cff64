#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/sample_times.hpp"
#include "document/fields/choices.hpp"
#include "export/channel_columns.hpp"
#include "export/points.hpp"

namespace arcline::cli {
namespace {

using exchange::tidy;

Json channelsAt(const motion::Motion& motion, double time, std::size_t copy) {
    Json values = Json::row();
    const std::span<const TrackChannel> all = motion.allChannels();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const glm::dvec4 value = motion.channels->value(i, motion.timing().at(time, copy));
        Json list = Json::array();
        for (int part = 0; part < all[i].width; ++part)
            list.push(tidy(value[part]));
        values.add(all[i].name, all[i].width == 1 ? tidy(value.x) : std::move(list));
    }
    return values;
}

bool hasFovColumn(const motion::Motion& motion) {
    return motion.hasLens() && !motion.track->traits().rig;
}

Json sampleAt(const motion::Motion& motion, double time, std::size_t copy, bool forCsv) {
    const Pose pose = motion.pose(time, copy);
    Json rotation = tidy(Vec3(pose.rotation.x, pose.rotation.y, pose.rotation.z));
    rotation.push(tidy(pose.rotation.w));
    Json sample = Json::row();
    sample.add("time", tidy(time)).add("position", tidy(pose.position));
    sample.add("velocity", tidy(pose.velocity)).add("rotation", std::move(rotation));
    if (forCsv ? motion.hasLens() : motion.track->traits().rig || pose.size > 0)
        sample.add("size", tidy(pose.size));
    if (motion.track->traits().hasGait) sample.add("gait", Json::of(doc::choiceOf(pose.gait).key));
    if (forCsv ? hasFovColumn(motion) : pose.fov > 0) sample.add("fov", tidy(pose.fov));
    if (forCsv) return sample;
    sample.add("scale", tidy(pose.scale)).add("visible", Json::boolean(pose.visible));
    if (!motion.allChannels().empty()) sample.add("channels", channelsAt(motion, time, copy));
    return sample;
}

std::string csvRow(const Json& sample) {
    std::string row;
    for (const Json& member : sample.items) {
        for (const Json& cell : member.items.empty() ? std::span(&member, 1) : std::span(member.items))
            row.append(cell.is(Json::Kind::String) ? cell.text : printJsonLine(cell)).append(",");
    }
    row.pop_back();
    return row;
}

} // namespace

Exit perform(const SampleRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, request.tuning, console);
    const motion::Motion* motion =
        scene ? findPlayable(*scene, request.track, request.file, console) : nullptr;
    if (!motion) return Exit::Failure;
    if (const std::size_t copies = motion->timing().copies; request.copy >= copies)
        return console.fail(
            concat(request.file, ": track ", inQuotes(request.track), " has no copy ", request.copy,
                   copies == 1 ? ". Leave out --copy." : concat(". Use 0 to ", copies - 1, ".")));
    const Expected<std::vector<double>> times = sampleTimes(request, *scene, *motion);
    if (!times) return console.fail(times.error().message.english(), Exit::BadUsage);

    // Printed a sample at a time, because millions of them would not fit in memory as one tree.
    const bool csv = request.format == "csv";
    const exchange::ChannelColumns columns(std::span(&motion, 1));
    const std::string more =
        concat(motion->hasLens() ? ",size" : "", motion->track->traits().hasGait ? ",gait" : "",
               hasFovColumn(*motion) ? ",fov" : "", columns.headings());
    console.print(
        csv ? concat("time,x,y,z,vx,vy,vz,qx,qy,qz,qw", more, "\n")
            : concat("{\n  \"track\": ", printJsonLine(Json::of(request.track)), ",\n  \"samples\": ["));
    std::string_view separator = "\n    ";
    for (const double time : std::span(*times).subspan(request.skipStart ? 1 : 0)) {
        const Json sample = sampleAt(*motion, time, request.copy, csv);
        if (!console.print(csv ? concat(csvRow(sample), columns.cells(*motion, time, request.copy), "\n")
                               : concat(separator, printJsonLine(sample))))
            return Exit::Failure;
        separator = ",\n    ";
    }
    if (!csv) console.print("\n  ]\n}\n");
    return Exit::Success;
}

} // namespace arcline::cli
