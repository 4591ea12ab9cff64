#include "import/table/layout.hpp"

#include "base/text.hpp"
#include "import/choices.hpp"
#include "import/numerals.hpp"
#include "import/scan.hpp"
#include "import/stamps.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

namespace arcline::importer {
namespace {

constexpr std::size_t rowsExamined = 200;
constexpr std::size_t rowsShown = 6;
constexpr std::array axes{Role::X, Role::Y, Role::Z};
constexpr std::array angles{Role::Latitude, Role::Longitude};

bool isPlace(Role role) {
    return role != Role::Time && role != Role::Date && role != Role::Id;
}

[[noreturn]] void refuseRows(const std::vector<Rows>& rows) {
    for (const Rows& row : rows) {
        for (const std::string_view cell : row.cells()) {
            if (cell.starts_with('(') && cell.ends_with(')') && cell.find(',') != std::string_view::npos &&
                std::ranges::any_of(cell, isDigit))
                refuse(Message("{0} is a whole position in one cell. Give x, y and z a column each",
                               excerpt(cell)),
                       row.line());
        }
    }
    refuse("the file holds no path: no row has two numbers. A table needs columns such as x, y and z");
}

// What the first rows show of a column.
struct Profile {
    std::size_t filled = 0;
    std::size_t numbers = 0;
    std::size_t stamps = 0;
    std::size_t clocks = 0;
    ByRole<std::size_t> degrees{};     // Cells such as "33.86 S", which can only be of that role.
    ByRole<std::size_t> hemispheres{}; // Cells such as "S".
    bool serial = false;               // Whole days of one year, as a spreadsheet counts them.
    bool fractions = true;             // All are from 0 to 1.
    bool rises = true;                 // Never falls, and is not constant.
    bool huge = true;                  // As a Unix time is.

    bool numeric() const { return 2 * numbers > filled; }
    bool stamped() const { return 2 * stamps > filled; }
};

class Surveyor {
public:
    explicit Surveyor(Job& job) : job_(job), layout_{Rows::of(job.text)} {}

    Layout run() {
        findData();
        fillPreview();
        followOptions();
        followNames();
        findHemispheres();
        findTime();
        if (placeCount() < 2 && !takeAsFixes()) guessPlaces();
        dropRivals();
        job_.report.table->columns = layout_.columns;
        if (placeCount() < 2)
            job_.ask("the table needs at least two of x, y and z, or a latitude and a longitude",
                     Setting::Columns);
        if (job_.options.fixes && !layout_.has(Role::Time))
            refuse("the table has no column of times. Copy rows of time, x, y and z", headerLine_);
        reportColumns();
        return layout_;
    }

private:
    bool namesPlaces(const Rows& row) const {
        return std::ranges::count_if(row.cells(), [](std::string_view cell) {
                   const std::optional<Role> role = understand(cell).role;
                   return role && isPlace(*role);
               }) >= 2;
    }

    // The data begins under a header that names coordinates, or else at the first row that is as wide as most
    // rows of numbers.
    void findData() {
        std::vector<Rows> top;
        for (Rows row = layout_.rows; top.size() < rowsExamined && row.next();)
            top.push_back(row);
        const auto isData = [](const Rows& row) { return !row.isComment() && row.numbers() >= 2; };
        std::map<std::size_t, std::size_t> widths;
        for (const Rows& row : top)
            widths[row.cells().size()] += isData(row) ? 1 : 0;
        std::size_t usual = 0;
        std::size_t most = 0;
        for (const auto& [width, count] : widths) {
            if (count > 0 && count >= most) std::tie(usual, most) = std::pair(width, count);
        }
        if (most == 0) refuseRows(top);
        const auto first = std::ranges::find_if(top, [&](const Rows& row) {
            return isData(row) && (row.cells().size() == usual || row.numbers() == row.cells().size());
        });
        auto header = top.end();
        for (auto row = top.begin(); row != first; ++row) {
            if (!isData(*row) && namesPlaces(*row)) header = row;
        }
        if (header == top.end() && first != top.begin() && first[-1].numbers() == 0 &&
            first[-1].cells().size() >= usual &&
            (!first[-1].isComment() || first[-1].cells().size() == usual))
            header = first - 1;
        const bool headed = header != top.end();
        for (auto row = top.begin(); row != (headed ? header : first); ++row) {
            job_.skip("Text above the table", row->line());
            layout_.rows = *row;
        }
        if (headed) {
            layout_.rows = *header;
            layout_.header = header->cells();
            headerLine_ = header->line();
        }
        std::copy_if(first, top.end(), std::back_inserter(sample_), isData);
        layout_.width = std::max(usual, layout_.header.size());
        if (headed && usual > layout_.header.size() && layout_.rows.delimiter() == ',' &&
            first->numbers() == usual &&
            job_.text.find('.', job_.offsetOf(first->cell(0))) == std::string_view::npos)
            refuse(Message("the row has {0} cells under a header of {1}, so commas may be both decimal marks "
                           "and delimiters. Save it with semicolons, or name every column",
                           usual, layout_.header.size()),
                   first->line());
        for (std::size_t column = 0; column < layout_.width; ++column)
            profiles_.push_back(profileOf(column));
    }

    Profile profileOf(std::size_t column) const {
        Profile profile;
        std::vector<double> values;
        for (const Rows& row : sample_) {
            const std::string_view cell = row.cell(column);
            if (cell.empty()) continue;
            ++profile.filled;
            for (const Role role : angles) {
                profile.degrees.of(role) += parseDegrees(cell, role) ? 1 : 0;
                profile.hemispheres.of(role) += hemisphereOf(cell, role) != 0 ? 1 : 0;
            }
            if (const std::optional<Numeral> numeral = parseNumeral(cell)) {
                ++profile.numbers;
                values.push_back(
                    numeral->value(row.delimiter() == ';' ? DecimalMark::Comma : DecimalMark::Point));
                profile.fractions = profile.fractions && values.back() >= 0 && values.back() < 1;
                profile.huge = profile.huge && values.back() > 1e9;
            } else if (const std::optional<Stamp> stamp = parseStamp(cell)) {
                ++profile.stamps;
                profile.clocks += stamp->hasClock ? 1 : 0;
            }
        }
        profile.serial = !values.empty() && std::ranges::all_of(values, [&](double value) {
            return value == std::floor(value) && dayOfNumber(value) && std::abs(value - values[0]) < 366;
        });
        profile.rises = values.size() > 1 && std::ranges::is_sorted(values) && values.front() < values.back();
        return profile;
    }

    void fillPreview() {
        TablePreview& preview = job_.report.table.emplace();
        const auto shown = [&](const std::vector<std::string_view>& cells) {
            std::vector<std::string> texts(layout_.width);
            for (std::size_t i = 0; i < std::min(cells.size(), texts.size()); ++i)
                texts[i] = printable(cellText(cells[i]), 40);
            return texts;
        };
        preview.header = shown(layout_.header);
        for (std::size_t i = 0; i < std::min(sample_.size(), rowsShown); ++i)
            preview.rows.push_back(shown(sample_[i].cells()));
    }

    bool isFree(std::size_t column) const {
        return std::ranges::count(layout_.columns, column) +
                   std::ranges::count(layout_.hemispheres, column) ==
               0;
    }
    bool isOpen(Role role) const { return !layout_.has(role) && !given(role); }
    bool given(Role role) const { return !job_.options.columns.of(role).empty(); }
    std::size_t placeCount() const {
        if (layout_.has(Role::Latitude) && layout_.has(Role::Longitude)) return 2;
        return static_cast<std::size_t>(
            std::ranges::count_if(axes, [&](Role axis) { return layout_.has(axis); }));
    }
    template <class Test>
    std::vector<std::size_t> freeColumns(Test test) const {
        std::vector<std::size_t> found;
        for (std::size_t column = 0; column < layout_.width; ++column) {
            if (isFree(column) && test(profiles_[column])) found.push_back(column);
        }
        return found;
    }

    void followOptions() {
        for (std::size_t role = 0; role < roleCount; ++role) {
            const std::string wish = lowered(trimmed(job_.options.columns[role]));
            if (wish.empty() || wish == "none") continue;
            const std::optional<double> number = parseNumber(wish);
            const auto named = std::ranges::find(
                layout_.header, wish, [](std::string_view name) { return lowered(cellText(name)); });
            if (number && *number >= 1 && *number <= static_cast<double>(layout_.width)) {
                layout_.columns[role] = static_cast<std::size_t>(*number) - 1;
            } else if (named != layout_.header.end()) {
                layout_.columns[role] = static_cast<std::size_t>(named - layout_.header.begin());
            } else {
                refuse(Message(layout_.header.empty()
                                   ? "the table has no column {0}. Give a number from 1 to {1}"
                                   : "the table has no column {0}. Give a number from 1 to {1}, or a name "
                                     "from its header",
                               excerpt(job_.options.columns[role]), layout_.width),
                       headerLine_);
            }
        }
    }

    void followNames() {
        std::vector<ColumnName> names;
        for (const std::string_view name : layout_.header)
            names.push_back(understand(name));
        for (std::size_t index = 0; index < roleCount; ++index) {
            const auto role = static_cast<Role>(index);
            if (!isOpen(role)) continue;
            std::size_t rival = 0; // Counted from 1, if there is one.
            std::optional<std::size_t>& best = layout_.columns.of(role);
            for (std::size_t column = 0; column < names.size(); ++column) {
                if (names[column].role != role || !isFree(column)) continue;
                if (profiles_[column].filled == 0) {
                    job_.skip(Message("The {0} column, which has no values in its first rows",
                                      Message(doc::choiceOf(role).key)));
                    continue;
                }
                if (best && names[column].rank == names[*best].rank) rival = column + 1;
                if (best && names[column].rank >= names[*best].rank) continue;
                best = column;
                rival = 0;
            }
            if (rival > 0)
                job_.assume(Message("Columns {0} and {1} could both be the {2}, and the first is used.",
                                    *best + 1, rival, Message(doc::choiceOf(role).key)),
                            "To change that", Setting::Columns);
        }
    }

    // Letters show latitudes and longitudes, even in columns with no name or with those of x and y.
    void findHemispheres() {
        ByRole<std::optional<std::size_t>> shown{};
        const auto isBeside = [&](std::size_t column, Role role) {
            return column + 1 < layout_.width &&
                   2 * profiles_[column + 1].hemispheres.of(role) > profiles_[column + 1].filled;
        };
        for (const Role role : angles) {
            const Role other = role == Role::Latitude ? Role::Longitude : Role::Latitude;
            for (std::size_t column = 0; column < layout_.width && !shown.of(role); ++column) {
                const Profile& profile = profiles_[column];
                if (2 * profile.degrees.of(role) > profile.filled + profile.degrees.of(other) ||
                    (profile.numeric() && isBeside(column, role)))
                    shown.of(role) = column;
            }
        }
        for (const Role role : angles) {
            std::optional<std::size_t>& column = layout_.columns.of(role);
            if (isOpen(role) && shown.of(Role::Latitude) && shown.of(Role::Longitude) && !given(Role::X)) {
                std::ranges::replace(layout_.columns, shown.of(role), std::optional<std::size_t>());
                column = shown.of(role);
            }
            if (!column) continue;
            // A column such as "GPSLatitudeRef" may be anywhere.
            for (const std::size_t letters : freeColumns([&](const Profile& profile) {
                     return 2 * profile.hemispheres.of(role) > profile.filled;
                 })) {
                const std::string name =
                    letters < layout_.header.size() ? lowered(layout_.header[letters]) : "";
                const auto says = [&](std::string_view part) { return name.find(part) != std::string::npos; };
                if ((letters == *column + 1 && !says("head") && !says("wind")) || says("hem") || says("/") ||
                    says(doc::choiceOf(role).key) || isOneOf(name, "ns ew"))
                    layout_.hemispheres.of(role) = letters;
            }
        }
    }

    // Whether plain numbers count from each day's start: as its fractions beside a serial, or by falling
    // back.
    bool isTimeOfDay(std::size_t time, std::size_t date) const {
        return (profiles_[date].serial && profiles_[time].fractions) ||
               (!profiles_[time].rises && sample_.front().cell(date) != sample_.back().cell(date) &&
                !profiles_[time].huge);
    }

    void findTime() {
        std::optional<std::size_t>& time = layout_.columns.of(Role::Time);
        std::optional<std::size_t>& date = layout_.columns.of(Role::Date);
        const auto clocks =
            freeColumns([](const Profile& profile) { return profile.stamped() && profile.clocks > 0; });
        if (date && isOpen(Role::Time) &&
            (profiles_[*date].clocks > 0 || (profiles_[*date].numeric() && clocks.empty())))
            time = std::exchange(date, std::nullopt);
        if (isOpen(Role::Time) && !clocks.empty()) time = clocks.front();
        const auto days =
            freeColumns([](const Profile& profile) { return profile.stamped() && profile.clocks == 0; });
        if (time && isOpen(Role::Date) && !days.empty()) date = days.front();
        // Numbers such as 45352 before a clock time are its date, unless the coordinates need them.
        if (time > 0U && isOpen(Role::Date) && profiles_[*time].stamped() && profiles_[*time - 1].serial &&
            isFree(*time - 1) && placeCount() + freeColumns(std::mem_fn(&Profile::numeric)).size() > 2)
            date = *time - 1;
        if (!time || (!profiles_[*time].stamped() && !(date && isTimeOfDay(*time, *date)))) date.reset();
        layout_.timeInDays = date && !profiles_[*time].stamped() && profiles_[*time].fractions;
        if (!job_.options.fixes || time || placeCount() < 2) return;
        // Beside the coordinates of fixes, the only other column is their time, whatever it is called.
        if (layout_.width == placeCount() + 1) layout_.columns.of(Role::Id).reset();
        const auto rest = freeColumns(std::mem_fn(&Profile::numeric));
        if (rest.size() == 1) time = rest.front();
    }

    // Fixes go by position, so that a bad cell is an error on its line and does not change the columns.
    bool takeAsFixes() {
        if (!job_.options.fixes || layout_.width < 3 || layout_.width > 4 || profiles_[0].numbers == 0 ||
            layout_.columns.of(Role::Time).value_or(0) != 0)
            return false;
        layout_.columns = {};
        layout_.columns.of(Role::Time) = 0;
        for (std::size_t column = 1; column < layout_.width; ++column)
            layout_.columns.of(axes[column - 1]) = column;
        return true;
    }

    void guessPlaces() {
        if (std::ranges::none_of(axes, [&](Role axis) { return isOpen(axis); })) return;
        std::vector<std::size_t> numeric = freeColumns(std::mem_fn(&Profile::numeric));
        const auto wanted =
            static_cast<std::size_t>(std::ranges::count_if(axes, [&](Role axis) { return isOpen(axis); }));
        if (isOpen(Role::Time) && numeric.size() > 2) {
            auto time =
                std::ranges::find_if(numeric, [&](std::size_t column) { return profiles_[column].huge; });
            if (time == numeric.end() &&
                (job_.options.fixes || (numeric.size() == wanted + 1 && profiles_[numeric[0]].rises)))
                time = numeric.begin();
            if (time != numeric.end()) {
                layout_.columns.of(Role::Time) = *time;
                numeric.erase(time);
            }
        }
        job_.report.table->columns = layout_.columns;
        if (numeric.size() > wanted)
            job_.ask(Message("the table has {0} columns of numbers, and no header that names x, y and z",
                             numeric.size()),
                     Setting::Columns, headerLine_);
        auto next = numeric.begin();
        for (const Role axis : axes) {
            if (isOpen(axis) && next != numeric.end()) layout_.columns.of(axis) = *next++;
        }
        const auto words = freeColumns([](const Profile& profile) {
            return profile.filled > 0 && !profile.numeric() && !profile.stamped();
        });
        if (isOpen(Role::Id) && layout_.header.empty() && words.size() == 1)
            layout_.columns.of(Role::Id) = words.front();
        guessed_ = true;
    }

    // Of x and y and of latitude and longitude, those that were asked for win, and otherwise x and y.
    void dropRivals() {
        const bool globe = layout_.has(Role::Latitude) && layout_.has(Role::Longitude);
        const bool plain = std::ranges::count_if(axes, [&](Role axis) { return layout_.has(axis); }) >= 2;
        auto& columns = layout_.columns;
        if (globe && (!plain || (given(Role::Latitude) && !given(Role::X)))) {
            if (isOpen(Role::Elevation) && !plain) columns.of(Role::Elevation) = columns.of(Role::Z);
            for (const Role axis : axes)
                columns.of(axis).reset();
            return;
        }
        columns.of(Role::Latitude) = columns.of(Role::Longitude) = std::nullopt;
        if (placeCount() == 3) columns.of(Role::Elevation).reset();
    }

    void reportColumns() {
        std::vector<Message> used;
        for (std::size_t role = 0; role < roleCount; ++role) {
            if (const std::optional<std::size_t> column = layout_.columns[role])
                used.push_back(Message("{0} from {1}", Message(doc::Choices<Role>::all[role].key),
                                       layout_.describe(*column)));
        }
        if (guessed_)
            job_.assume(
                Message("No header names the coordinates, so they are taken in order: {0}.", allOf(used)),
                "To change that", Setting::Columns);
        else
            job_.note(Message("Columns: {0}.", allOf(used)));
        std::vector<Message> unused;
        const auto rest = freeColumns([](const Profile& profile) { return profile.filled > 0; });
        for (std::size_t i = 0; i < std::min<std::size_t>(rest.size(), 12); ++i)
            unused.push_back(layout_.describe(rest[i]));
        if (rest.size() > unused.size()) unused.push_back(Message("{0} more", rest.size() - unused.size()));
        if (!unused.empty()) job_.skip(Message("Columns that are not used: {0}", allOf(unused)));
    }

    Job& job_;
    Layout layout_;
    int headerLine_ = 0;
    std::vector<Rows> sample_;
    std::vector<Profile> profiles_;
    bool guessed_ = false;
};

} // namespace

ColumnName Layout::nameOf(Role role) const {
    return has(role) && *columns.of(role) < header.size() ? understand(header[*columns.of(role)])
                                                          : ColumnName{};
}

Message Layout::describe(std::size_t column) const {
    return column < header.size() && !header[column].empty() ? excerpt(cellText(header[column]))
                                                             : Message("column {0}", column + 1);
}

Layout findLayout(Job& job) {
    return Surveyor(job).run();
}

} // namespace arcline::importer
