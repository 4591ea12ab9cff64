// CSV, TSV and columns parted by spaces. Rows are read twice: first for the way in which numbers and dates
// are written, which one cell alone may not show.
#include "base/text.hpp"
#include "import/choices.hpp"
#include "import/numerals.hpp"
#include "import/scan.hpp"
#include "import/series.hpp"
#include "import/stamps.hpp"
#include "import/table/layout.hpp"

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

constexpr std::array placeRoles{Role::X, Role::Y, Role::Z, Role::Latitude, Role::Longitude, Role::Elevation};

struct Example {
    std::string_view cell{};
    int line = 0;

    explicit operator bool() const { return line > 0; }
    void offer(std::string_view text, const Rows& row) {
        if (line == 0) *this = {text, row.line()};
    }
};

// Cells that can be read in only the first of two ways, in only the second, and in both with two results.
struct Evidence {
    std::array<Example, 2> only{};
    Example doubtful{};

    std::optional<std::size_t> verdict() const {
        if (static_cast<bool>(only[0]) == static_cast<bool>(only[1])) return std::nullopt;
        return only[0] ? 0 : 1;
    }
};

class TableReader {
public:
    explicit TableReader(Job& job) : job_(job), layout_(findLayout(job)) {}

    void run() {
        survey();
        settleMarks();
        settleDates();
        for (Rows row = layout_.rows; row.next();) {
            job_.checkStop();
            readRow(row);
        }
        if (ids_.empty() || bad_ > ids_.size()) {
            if (firstFault_.line > 0)
                job_.ask(Message("most rows cannot be read: {0}", firstFault_.message), Setting::Columns,
                         firstFault_.line);
            if (ids_.empty()) refuse("the file holds no path: no row has a whole position");
        }
        std::vector<Series> all = splitByIds();
        noteUnits();
        job_.report.geographic = layout_.has(Role::Latitude);
        if (!stamped_ && !layout_.has(Role::Date)) convertTimes(job_, all, namedUnit_);
        if (shortClock_ && !job_.options.timeUnit)
            job_.assume("Times such as 12:30 are taken to be minutes and seconds.",
                        "For hours and minutes, make the time unit minutes", Setting::TimeUnit);
        job_.flat = layout_.has(Role::X) && !layout_.has(Role::Z) && !layout_.has(Role::Elevation);
        addSeries(job_, std::move(all), doc::Curve::Centripetal);
    }

private:
    std::string_view cell(const Rows& row, Role role) const {
        return layout_.has(role) ? row.cell(*layout_.columns.of(role)) : std::string_view();
    }

    void survey() {
        std::size_t stamps = 0;
        std::size_t plainTimes = 0;
        for (Rows row = layout_.rows; row.next();) {
            job_.checkStop();
            if (row.isComment()) continue;
            std::size_t numbers = 0;
            for (std::size_t index = 0; index < roleCount; ++index) {
                const auto role = static_cast<Role>(index);
                const std::string_view text = cell(row, role);
                if (role == Role::Id || text.empty()) continue;
                if (const std::optional<Numeral> numeral = parseNumeral(text)) {
                    ++(role == Role::Time ? plainTimes : numbers);
                    hundreds_ = hundreds_ || (role != Role::Time && text.size() == 3 &&
                                              std::ranges::all_of(text, isDigit));
                    if (numeral->isAmbiguous()) marks_[index].doubtful.offer(text, row);
                    if (const auto mark = numeral->mark())
                        marks_[index].only[static_cast<std::size_t>(*mark)].offer(text, row);
                } else if (const auto stamp =
                               role == Role::Time || role == Role::Date ? parseStamp(text) : std::nullopt) {
                    stamps += role == Role::Time ? 1 : 0;
                    surveyDate(*stamp, text, row);
                }
            }
            if (numbers >= 2) job_.countPoints();
        }
        stamped_ = stamps > plainTimes;
    }

    void surveyDate(const Stamp& stamp, std::string_view text, const Rows& row) {
        if (!stamp.hasDate()) return;
        if (!stamp.day[0] || !stamp.day[1]) dates_.only[stamp.day[0] ? 0 : 1].offer(text, row);
        if (stamp.day[0] != stamp.day[1]) dates_.doubtful.offer(text, row);
        if (!firstDate_) firstDate_ = stamp.day;
        manyDates_ = manyDates_ || *firstDate_ != stamp.day;
    }

    // "1,250" goes by the other cells of its column, then by the other columns, then by the delimiter.
    void settleMarks() {
        Evidence whole;
        for (const Evidence& column : marks_) {
            for (std::size_t mark = 0; mark < 2; ++mark)
                whole.only[mark] = whole.only[mark] ? whole.only[mark] : column.only[mark];
        }
        const char delimiter = layout_.rows.delimiter();
        bool told = false;
        for (std::size_t role = 0; role < roleCount; ++role) {
            const Example& doubt = marks_[role].doubtful;
            const std::optional<std::size_t> shown =
                marks_[role].verdict() ? marks_[role].verdict() : whole.verdict();
            const bool comma = doubt.cell.find(',') != std::string_view::npos;
            mark_[role] =
                job_.options.decimal.value_or(static_cast<DecimalMark>(shown.value_or(comma ? 1 : 0)));
            if (!doubt || job_.options.decimal) continue;
            const double value = parseNumeral(doubt.cell)->value(mark_[role]);
            const bool mayGroup = comma ? delimiter == ',' || hundreds_ : delimiter == ';' && hundreds_;
            // Pasted rows have no setting to answer with.
            if (!shown && (whole.only[0] || mayGroup) && !job_.options.fixes)
                job_.ask(
                    Message("{0} may have a decimal mark, or a mark between thousands", excerpt(doubt.cell)),
                    Setting::Decimal, doubt.line);
            const bool asThousands = comma != (mark_[role] == DecimalMark::Comma);
            if ((asThousands || (!shown && (comma || hundreds_ || delimiter == ';'))) &&
                !std::exchange(told, true))
                job_.assume(Message("{0} on line {1} is read as {2}, and others like it in the same way.",
                                    excerpt(doubt.cell), doubt.line, value),
                            "If that is wrong", Setting::Decimal);
        }
    }

    void settleDates() {
        order_ =
            job_.options.dates ? static_cast<std::size_t>(*job_.options.dates) : dates_.verdict().value_or(0);
        // Within one day the order makes no difference.
        if (!job_.options.dates && !dates_.verdict() && dates_.doubtful && manyDates_)
            job_.ask(
                Message("the date in {0} may have its day or its month first", excerpt(dates_.doubtful.cell)),
                Setting::Dates, dates_.doubtful.line);
    }

    std::optional<double> number(const Rows& row, Role role) const {
        const std::optional<Numeral> numeral = parseNumeral(cell(row, role));
        if (role != Role::Latitude && role != Role::Longitude)
            return numeral ? std::optional(numeral->value(mark_.of(role))) : std::nullopt;
        const std::optional<double> degrees =
            numeral ? numeral->value(mark_.of(role)) : parseDegrees(cell(row, role), role);
        const std::optional<std::size_t> letters = layout_.hemispheres.of(role);
        return degrees && letters && hemisphereOf(row.cell(*letters), role) < 0 ? -std::abs(*degrees)
                                                                                : degrees;
    }

    std::optional<Stamp> dateOf(const Rows& row) const {
        const std::optional<double> serial = number(row, Role::Date);
        if (!serial) return parseStamp(cell(row, Role::Date));
        const std::optional<int> day = dayOfNumber(*serial);
        return day ? std::optional(Stamp{{day, day}}) : std::nullopt;
    }

    std::optional<Stamp> clockOf(const Rows& row) const {
        if (stamped_) return parseStamp(cell(row, Role::Time));
        const std::optional<double> count = number(row, Role::Time);
        const TimeUnit unit = job_.options.timeUnit.value_or(
            namedUnit_.value_or(layout_.timeInDays ? TimeUnit::Days : TimeUnit::Seconds));
        return count ? std::optional(Stamp{.seconds = roundTo(inSeconds(*count, unit), 3)}) : std::nullopt;
    }

    std::optional<double> time(const Rows& row) {
        if (!stamped_ && !layout_.has(Role::Date)) return number(row, Role::Time);
        const std::optional<Stamp> stamp = clockOf(row);
        if (!stamp) return std::nullopt;
        const std::optional<Stamp> date = !stamp->hasDate() && layout_.has(Role::Date) ? dateOf(row) : stamp;
        if (!date) return std::nullopt;
        const bool hours =
            stamp->shortClock && (date->hasDate() || job_.options.timeUnit == TimeUnit::Minutes);
        const double seconds = stamp->seconds * (hours ? 60 : 1);
        if (date->hasDate())
            return date->day[order_] ? std::optional(*date->day[order_] * secondsADay + seconds)
                                     : std::nullopt;
        // A clock that falls back by more than half a turn has passed midnight, or the hour.
        shortClock_ = shortClock_ || stamp->shortClock;
        const double turn = stamp->shortClock && !hours ? 3600 : secondsADay;
        if (seconds + turn / 2 < lastClock_ && lastClock_ < turn) turned_ += turn;
        lastClock_ = seconds;
        return turned_ + seconds;
    }

    void skipRow(const Rows& row, Role role) {
        const std::string_view text = cell(row, role);
        const Message column = layout_.describe(*layout_.columns.of(role));
        const bool missing = text.empty() || isOneOf(lowered(text), "nan na n/a n/a! #n/a null none - -- ?");
        const Message wanted = role == Role::Time ? "a time" : "a number";
        const Message fault = missing ? Message("there is no value under {0}", column)
                                      : Message("{0} under {1} is not {2}", excerpt(text), column, wanted);
        if (job_.options.fixes) refuse(fault, row.line());
        job_.skip(missing ? Message("Rows with no value under {0}", column)
                          : Message("Rows in which the value under {0} is not {1}", column, wanted),
                  row.line());
        if (!missing && bad_++ == 0) firstFault_ = {fault, row.line()};
    }

    void readRow(const Rows& row) {
        if (row.isComment()) return job_.skip("Comments", row.line());
        if (row.cells() == layout_.header) return job_.skip("The header, repeated", row.line());
        if (isOneOf(lowered(row.cell(0).substr(0, row.cell(0).find(':'))),
                    "total totals sum average mean summe gesamt итого 合计 总计 合計"))
            return job_.skip("Rows of totals", row.line());
        ByRole<double> values{};
        for (const Role role : placeRoles) {
            if (!layout_.has(role)) continue;
            const std::optional<double> value = number(row, role);
            if (!value && row.numbers() == 0 && !job_.options.fixes)
                return job_.skip("Rows with no numbers", row.line());
            if (!value) return skipRow(row, role);
            values.of(role) = *value;
        }
        if (row.cells().size() > layout_.width) {
            // A stray delimiter has shifted the cells, unless the extra ones are only a remark.
            if (parseNumeral(row.cells()[layout_.width])) {
                if (job_.options.fixes) refuse("the row has more cells than the others", row.line());
                return job_.skip("Rows with more numbers than the table has columns", row.line());
            }
            job_.skip("Text beside the table", row.line());
        }
        const std::optional<double> when = layout_.has(Role::Time) ? time(row) : std::nullopt;
        if (layout_.has(Role::Time) && !when) return skipRow(row, Role::Time);
        rows_.positions.push_back(positionOf(values, row.line()));
        if (when) rows_.times.push_back(*when);
        ids_.push_back(cell(row, Role::Id));
    }

    Vec3 positionOf(const ByRole<double>& values, int line) const {
        const double height = values.of(Role::Elevation);
        if (layout_.has(Role::Latitude))
            return geographic(values.of(Role::Latitude), values.of(Role::Longitude),
                              height * (inFeet_ ? 0.3048 : 1), line);
        if (!layout_.has(Role::Elevation))
            return {values.of(Role::X), values.of(Role::Y), values.of(Role::Z)};
        // A map's x and y with a height, unless the up axis is given, which turns them later.
        const double north = values.of(layout_.has(Role::Y) ? Role::Y : Role::Z);
        return job_.options.up == UpAxis::Z ? Vec3(values.of(Role::X), north, height)
                                            : Vec3(values.of(Role::X), height, north);
    }

    // An "id" or a "name" may belong to each row and not to a track.
    std::vector<Series> splitByIds() {
        std::vector<Series> parts = splitByName(rows_, ids_);
        for (Series& part : parts)
            part.name = cellText(part.name);
        if (!job_.options.columns.of(Role::Id).empty() || !namesAreOfPoints(rows_, parts)) return parts;
        job_.assume(Message("The values under {0} name points and not tracks, so the rows make one track.",
                            layout_.describe(*layout_.columns.of(Role::Id))),
                    "For a track for each", Setting::Columns);
        job_.report.table->columns.of(Role::Id).reset();
        return {std::move(rows_)};
    }

    void noteUnits() {
        const std::string_view unit = layout_.nameOf(Role::X).lengthUnit;
        if (!unit.empty() && unit != "m" && job_.options.scale == 1)
            job_.assume(Message("The header says that lengths are in {0}, and they are kept so.", unit),
                        "For metres", Setting::Unit);
    }

    Job& job_;
    Layout layout_;
    bool inFeet_ = layout_.nameOf(Role::Elevation).lengthUnit == "ft";
    std::optional<TimeUnit> namedUnit_ = layout_.nameOf(Role::Time).timeUnit;
    ByRole<Evidence> marks_{};
    ByRole<DecimalMark> mark_{};
    bool hundreds_ = false; // Beside "946", "1,995" is as likely to be whole.
    Evidence dates_;
    std::optional<decltype(Stamp::day)> firstDate_;
    bool manyDates_ = false;
    std::size_t order_ = 0; // A `DateOrder`.
    bool stamped_ = false;  // Times are dates or clock times, and not numbers.
    bool shortClock_ = false;
    double lastClock_ = 0;
    double turned_ = 0;

    Series rows_;
    std::vector<std::string_view> ids_;
    std::size_t bad_ = 0;
    Failure firstFault_;
};

} // namespace

void readTable(Job& job) {
    TableReader(job).run();
}

} // namespace arcline::importer
