// Raiders walk a road, and a mortar is aimed at its middle: fire in time. Each line that you enter is half a
// second. Open mortar.json in Arcline and switch on Live to change the road and the shell meanwhile.
#include <arcline/arcline.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr double turnSeconds = 0.5;
constexpr double pace = 2;
constexpr double blast = 1.5;

bool isPlayable(const arcline::Result<arcline::Clip>& clip) {
    if (clip && clip->find("road") && clip->find("shell")) return true;
    std::cout << (clip ? "The clip needs a road and a shell." : clip.error().message) << '\n';
    return false;
}

class Game {
public:
    explicit Game(arcline::Clip clip)
        : clip_(std::move(clip)), road_(*clip_.find("road")), shell_(*clip_.find("shell")) {
        shell_.pause();
    }

    void reload(const arcline::Clip& clip) {
        road_ = arcline::Route(*clip.find("road"));
        shell_.replace(*clip.find("shell"));
        clip_ = clip;
    }

    void fire() {
        if (shell_.playing()) return;
        shell_.seek(0);
        shell_.play();
    }

    void advance(double seconds) {
        for (double& walked : raiders_)
            walked += pace * seconds;
        shell_.advance(seconds);
        if (!shell_.playing() || !shell_.finished()) return;
        shell_.pause();
        std::erase_if(raiders_, [&](double walked) {
            return glm::distance(road_.position(walked), shell_.pose().position) <= blast;
        });
    }

    /// The road drawn straight, two characters a metre.
    std::string picture() const {
        const auto column = [&](double distance) {
            return static_cast<std::size_t>(2 * std::clamp(distance, 0.0, road_.length()));
        };
        std::string line(column(road_.length()) + 1, '.');
        line[column(road_.nearest(shell_.poseAt(1e9).position).distance)] = shell_.playing() ? '!' : 'x';
        for (const double walked : raiders_)
            line[column(walked)] = 'R';
        return line;
    }

    bool won() const { return raiders_.empty(); }
    bool lost() const { return !won() && raiders_.front() > road_.length(); }

private:
    arcline::Clip clip_; // It keeps the player's track alive.
    arcline::Route road_;
    arcline::Player shell_;
    std::vector<double> raiders_{0, -6, -12}; // How far each has walked.
};

} // namespace

int main() {
    constexpr const char* file = "mortar.clip.json";
    arcline::ClipWatcher watcher(file);
    const auto clip = arcline::loadClip(file);
    if (!isPlayable(clip)) return 1;
    Game game(*clip);
    std::cout << "Enter waits, and f with Enter fires. The shell takes a while to land on the x.\n";
    for (std::string typed; !game.won() && !game.lost(); game.advance(turnSeconds)) {
        std::cout << game.picture() << ' ';
        if (!std::getline(std::cin, typed)) return 0;
        if (const auto newer = watcher.poll(); newer && isPlayable(*newer)) game.reload(**newer);
        if (typed == "f") game.fire();
    }
    std::cout << (game.won() ? "Won!\n" : "Lost: a raider got through.\n");
}
