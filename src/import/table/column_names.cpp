#include "import/table/column_names.hpp"

#include "base/encoding.hpp"
#include "import/choices.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace arcline::importer {
namespace {

struct Synonyms {
    Role role;
    int rank;
    std::string_view words;
};
constexpr auto synonyms = std::to_array<Synonyms>({
    {Role::X, 0, "x"},
    {Role::Y, 0, "y"},
    {Role::Z, 0, "z"},
    {Role::X, 1, "px tx posx xpos positionx east easting 横坐标"},
    {Role::Y, 1, "py ty posy ypos positiony 纵坐标"},
    {Role::Z, 1, "pz tz posz zpos positionz north northing"},
    {Role::Time, 0,
     "time t timestamp datetime 时间 时间戳 時間 時刻 zeit zeitstempel uhrzeit temps heure tiempo hora tempo "
     "время"},
    {Role::Time, 1, "ts stamp epoch unixtime utc elapsed clock"},
    {Role::Date, 0, "date 日期 日付 datum fecha дата"},
    {Role::Id, 0, "track trackid tag tagid"},
    {Role::Id, 1, "id uid uuid 编号 标签"},
    {Role::Id, 2, "name object entity agent device player vehicle actor path 名称"},
    {Role::Latitude, 0, "lat latitude 纬度 緯度 breite breitengrad latitud"},
    {Role::Longitude, 0, "lon lng long longitude 经度 経度 längengrad longitud"},
    {Role::Elevation, 0, "ele elev elevation alt altitude 海拔 高程 标高 höhe"},
    {Role::Elevation, 1, "height up 高度"},
});
// By `TimeUnit`.
constexpr auto timeUnits = std::to_array<std::string_view>(
    {"s sec secs second seconds 秒", "ms msec millis millisecond milliseconds 毫秒",
     "us µs μs usec micros microseconds", "ns nsec nanos nanoseconds", "min minutes", "days"});
constexpr std::string_view fillers =
    "pos position loc location coord coordinate world translation point gps in deg degrees unix 坐标 位置 轴";
constexpr std::string_view otherQuantities =
    "v vel velocity speed a acc accel acceleration q quat rot rotation euler angle orientation scale "
    "size dir direction forward normal gyro mag error err std delta d force out handle max";

// Parted at punctuation, where the script changes, and in camelCase.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    char32_t before = 0;
    for (char32_t code : codePoints(name)) {
        if (code > 0xFF00 && code < 0xFF5F) code -= 0xFEE0;
        const bool capital = code >= 'A' && code <= 'Z';
        const bool kept =
            code >= 0x80 ? code != 0xA0 && code != 0xB0 && code != 0x3000 && code != 0xFEFF && code != 0x200B
                         : isLetter(static_cast<char>(code)) || isDigit(static_cast<char>(code));
        if (!kept || (capital && before >= 'a' && before <= 'z') || (code >= 0x2E80) != (before >= 0x2E80))
            words.emplace_back();
        const bool folds = capital || (code >= 0xC0 && code <= 0xDE) || (code >= U'А' && code <= U'Я');
        if (kept) appendUtf8(folds ? code + 0x20 : code, words.back());
        before = code;
    }
    std::erase(words, "");
    return words;
}

const Synonyms* lookUp(std::string_view word) {
    const auto found =
        std::ranges::find_if(synonyms, [&](const Synonyms& row) { return isOneOf(word, row.words); });
    return found == synonyms.end() ? nullptr : &*found;
}

} // namespace

ColumnName understand(std::string_view name) {
    ColumnName column;
    if (name.size() > 100) return column;
    std::vector<std::string> words;
    std::string joined;
    bool filled = false;
    for (std::string& word : wordsOf(name)) {
        const auto time =
            std::ranges::find_if(timeUnits, [&](std::string_view unit) { return isOneOf(word, unit); });
        const auto length = std::ranges::find(lengthUnits, word == "feet" ? "ft" : word, &LengthUnit::key);
        if (isOneOf(word, fillers))
            filled = true;
        else if (time != timeUnits.end())
            column.timeUnit = static_cast<TimeUnit>(time - timeUnits.begin());
        else if (length != lengthUnits.end())
            column.lengthUnit = length->key;
        else
            joined += words.emplace_back(std::move(word));
    }
    const auto found = [&](Role role, int rank) {
        // "x (m/s)" is a speed.
        if (role == Role::Time || !column.timeUnit) column.role = role;
        column.rank = rank;
        return column;
    };
    if (words.empty())
        return column.timeUnit && column.lengthUnit.empty() && name.size() > 1 ? found(Role::Time, 2)
                                                                               : column;
    if (const Synonyms* row = lookUp(joined)) return found(row->role, row->rank + (filled ? 1 : 0));
    if (words.size() > 3 ||
        std::ranges::any_of(words, [](const std::string& word) { return isOneOf(word, otherQuantities); }))
        return column;
    for (const std::string& word : {words.back(), words.front()}) {
        if (const Synonyms* row = lookUp(word);
            row && (row->rank == 0 || (row->role == Role::Id && word == words.back())))
            return found(row->role, 3 + row->rank);
    }
    return column;
}

} // namespace arcline::importer
