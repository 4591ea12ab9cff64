#include "base/text.hpp"
#include "clip/keyed_track.hpp"
#include "export/channel_columns.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"

namespace arcline::exchange {

Exported writeCsv(Job& job) {
    const ChannelColumns columns(job.motions);
    Exported exported{concat(csvHeader, columns.headings(), "\n")};
    const Axes cameraAxes = job.axes.forCamera();
    for (const motion::Motion* motion : job.motions) {
        for (std::size_t copy = 0; copy < motion->timing().copies && !job.budget.stopped(); ++copy) {
            const std::string name = textCell(clip::nameOf(*motion, copy));
            for (const double time : evenTimes(*motion, motion->sampleCount(), copy)) {
                const Pose pose = motion->pose(time, copy);
                const Axes& axes = pose.size > 0 || motion->hasLens() ? cameraAxes : job.axes;
                const Vec3 at = axes.point(pose.position);
                const Vec3 velocity = axes.offset(pose.velocity);
                const clip::Vec4 turn = axes.rotation(clip::numbersOf(pose.rotation));
                exported.bytes += name;
                for (const double number : {time, at.x, at.y, at.z, velocity.x, velocity.y, velocity.z,
                                            turn.x, turn.y, turn.z, turn.w})
                    exported.bytes.append(",").append(roundedNumber(number, 9));
                exported.bytes.append(columns.cells(*motion, time, copy)).append("\n");
                ++exported.keys;
            }
            job.advance(motion->timing().copies);
        }
    }
    return exported;
}

} // namespace arcline::exchange
