#include "import/vectors.hpp"

#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/code_text.hpp"
#include "import/scan.hpp"
#include "import/series.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace arcline::importer {
namespace {

// Of a type, a function or a variable.
bool namesOtherQuantity(std::string_view name) {
    const std::string lower = lowered(name);
    for (std::string_view words =
             "color colour rgb hsv euler quat rot angle scale size range rect velocity direction normal";
         !words.empty();) {
        const std::string_view word = takeWord(words);
        const std::size_t at = lower.find(word);
        // It begins a word: "patrol_rot" and "localRotation" do, and "parrot" does not.
        if (at != std::string::npos && (at == 0 || !isLetter(name[at - 1]) || name[at] < 'a')) return true;
    }
    return false;
}

class CodeReader {
public:
    explicit CodeReader(Job& job) : job_(job), code_(withoutComments(job.text)), rest_(code_) {}

    bool run() {
        while (skipAny(rest_, " "), !rest_.empty() && !isTable_) {
            job_.checkStop();
            step();
        }
        if (isTable_ || (loose_ && !typed_) || (rows_.positions.empty() && !typed_)) return false;
        if (!fault_.empty())
            refuse(Message("{0} is not two or three numbers", excerpt(fault_)),
                   job_.lineAt(static_cast<std::size_t>(fault_.data() - code_.data())));
        if (rows_.positions.empty()) return false;
        job_.countPoints(rows_.positions.size());
        for (const std::size_t offset : others_)
            job_.skipAt("Numbers that are not a position, such as a colour or a rotation", offset);
        job_.flat = flat_;
        job_.report.format = Format::Json;
        job_.note("Each bracket with two or three numbers is a point.");
        addSeries(job_, paths(), doc::Curve::Centripetal);
        return true;
    }

private:
    // The inside of a bracket.
    struct Scope {
        std::string_view owner{}; // The list that its vectors belong to.
        std::string_view outer{}; // What each of its items starts with as its owner.
        std::string_view lastName{};
        bool typeFollows = false;
        std::size_t itemBegins = 0;
        std::size_t firstRow = 0;
        std::size_t parts = 0; // Of the present item.
        bool endsInVector = false;
        std::size_t vectors = 0;     // Items that are a vector and nothing else.
        std::string_view stranger{}; // The first item that is anything else.
        bool isList = false;
        bool round = false;
        bool takesHandles = false; // As Godot's add_point does, after the position.
    };

    std::size_t offset() const { return code_.size() - rest_.size(); }

    std::string_view between(std::size_t from, std::size_t to) const {
        return trimmed(std::string_view(code_).substr(from, to - from));
    }

    // Kept for later, since the text may yet turn out to be a table.
    void fail(std::string_view part) {
        if (fault_.empty()) fault_ = part;
    }
    void failOnLine(std::size_t at) {
        if (fault_.empty()) fail(between(code_.rfind('\n', at) + 1, code_.find('\n', at)));
    }

    void step() {
        const std::size_t at = offset();
        if (rest_[0] == '\t' || rest_[0] == '\n') return mark(at);
        // A sign after a name or a bracket is an operator.
        if (const auto vector = rest_[0] == '-' && afterOperand_ ? std::nullopt : takeTypedVector(rest_)) {
            typed_ = true;
            const std::string_view next = trimmed(rest_.substr(0, 8)).substr(0, 1);
            if (computed_ || (next.find_first_of("+-*/.") == 0 && rest_[0] != '\n')) failOnLine(at);
            return add(*vector, {}, at);
        }
        if (const std::string_view name = takeName(rest_); !name.empty()) return word(name, at);
        if (std::string_view("([{").find(rest_[0]) != std::string_view::npos) return bracket({}, at);
        if (takeNumber(rest_)) {
            (scopes_.size() == 1 ? isTable_ : loose_) |= startsCell_ && !scopes_.back().round;
            return part(true);
        }
        mark(at);
    }

    void part(bool operand) {
        ++scopes_.back().parts;
        scopes_.back().endsInVector = startsCell_ = computed_ = assigning_ = false;
        afterOperand_ = operand;
    }

    void word(std::string_view name, std::size_t at) {
        if (rest_.starts_with('(') || (rest_.starts_with('{') && sizeOfType(name))) return bracket(name, at);
        if (name == "new") return;
        // In "var route: Array[Vector3] =" the name comes before the type.
        if (!scopes_.back().typeFollows) scopes_.back().lastName = name;
        part(name != "return");
    }

    void bracket(std::string_view callee, std::size_t at) {
        const char opener = rest_[0];
        const bool index = opener == '[' && afterOperand_ && at > 0 && isLetter(code_[at - 1]);
        const std::size_t packed = callee.ends_with("Vector2Array")   ? 2
                                   : callee.ends_with("Vector3Array") ? 3
                                                                      : 0;
        if (const auto numbers = takeBracketed(rest_)) {
            const std::vector<double>& n = *numbers;
            // Godot prints an array as one run of numbers.
            const std::size_t size = packed ? packed : n.size();
            if (index || size < 2 || size > 3 || n.size() % size != 0) {
                if (packed || (callee.empty() && n.size() > 3 && opener == '(')) fail(between(at, offset()));
                return part(true);
            }
            for (std::size_t i = 0; i < n.size(); i += size)
                add({{n[i], n[i + 1], size == 3 ? n[i + 2] : 0}, size}, callee, at);
            return;
        }
        typed_ = typed_ || sizeOfType(callee);
        if (sizeOfType(callee)) failOnLine(at);
        if (scopes_.size() > deepestNesting) isTable_ = true;
        // "route.Add(…)" adds to the route.
        const std::string_view object =
            callee.substr(0, callee.find('.') == std::string_view::npos ? 0 : callee.rfind('.'));
        const std::string_view owner = namesOtherQuantity(callee)     ? callee
                                       : scopes_.back().owner.empty() ? object
                                                                      : scopes_.back().owner;
        rest_.remove_prefix(1);
        part(false);
        scopes_.push_back({.owner = owner,
                           .outer = owner,
                           .itemBegins = offset(),
                           .firstRow = owners_.size(),
                           .isList = !index && (opener != '(' || callee.empty()),
                           .round = opener == '(',
                           .takesHandles = callee.ends_with("add_point")});
        // A bracket that begins like a vector and is none would be a point lost unseen.
        if (std::string_view inside = rest_;
            opener == '(' && callee.empty() && takeNumber(inside) && take(inside, ","))
            failOnLine(at);
        startsCell_ = true;
    }

    void endItem(std::size_t at) {
        Scope& scope = scopes_.back();
        if (scope.parts == 1 && scope.endsInVector)
            ++scope.vectors;
        else if (scope.parts > 0 && scope.stranger.empty())
            scope.stranger = between(scope.itemBegins, at);
        scope.parts = 0;
        scope.itemBegins = at + 1;
    }

    void mark(std::size_t at) {
        const char c = rest_[0];
        rest_.remove_prefix(1);
        Scope& scope = scopes_.back();
        if (c == '"' || c == '\'') return;
        if (std::string_view(",;\t|\n").find(c) != std::string_view::npos) {
            if (c == ',') endItem(at);
            if (c == ';') scope.isList = false;
            if (c == ';' || (c == '\n' && scopes_.size() == 1 && !assigning_) ||
                (c == ',' && scopes_.size() > 1))
                scope.owner = scope.outer;
            scope.typeFollows = scope.typeFollows && c == '\t';
            afterOperand_ = afterOperand_ && c == '\t';
            if (c != '\t') scope.lastName = {};
            startsCell_ = true;
            return;
        }
        if (std::string_view(")]}").find(c) != std::string_view::npos && scopes_.size() > 1) return close(at);
        const bool isOperator = std::string_view("+-*/").find(c) != std::string_view::npos && afterOperand_;
        if (c == '=' && (scope.outer.empty() || namesOtherQuantity(scope.lastName)))
            scope.owner = scope.lastName;
        if (c == ':' && (namesOtherQuantity(scope.lastName) ||
                         (scopes_.size() > 1 && trimmed(rest_.substr(0, 8)).starts_with('['))))
            scope.owner = scope.lastName;
        scope.typeFollows = c == ':' || (scope.typeFollows && c != '=');
        part(false);
        computed_ = isOperator;
        assigning_ = c == '=';
    }

    // Among vectors, an item that is none would be a point lost unseen.
    void close(std::size_t at) {
        endItem(at);
        const Scope scope = scopes_.back();
        scopes_.pop_back();
        if (scope.isList && !scope.stranger.empty() && scope.vectors > 0) fail(scope.stranger);
        // Lists within a list, or those of two functions, have one owner and are not one path.
        if (scope.isList && scope.vectors > 1 && !listed_.insert(scope.outer).second) {
            const std::string& name = otherNames_.emplace_back(
                concat(scope.outer.empty() ? "path" : scope.outer, " ", otherNames_.size() + 2));
            std::fill(owners_.begin() + static_cast<std::ptrdiff_t>(scope.firstRow), owners_.end(), name);
        }
        afterOperand_ = true;
        startsCell_ = computed_ = false;
    }

    void add(const CodeVector& vector, std::string_view callee, std::size_t at) {
        part(true);
        Scope& scope = scopes_.back();
        scope.endsInVector = true;
        scope.typeFollows = false;
        const std::string_view label = std::exchange(scope.lastName, {}); // As in "rotation (0, 90, 0)".
        if ((scope.takesHandles && scope.vectors > 0) ||
            std::ranges::any_of(std::array{callee, scope.owner, label}, namesOtherQuantity))
            return others_.push_back(at);
        flat_ = flat_ && vector.size == 2;
        rows_.positions.push_back(vector.value);
        owners_.push_back(scope.owner);
    }

    // Each list is a path. Where there is none, the lone vectors make one.
    std::vector<Series> paths() {
        std::vector<Series> lists = splitByName(rows_, owners_);
        const auto isLone = [](const Series& list) { return list.positions.size() == 1; };
        if (std::ranges::all_of(lists, isLone)) return {rows_};
        for (std::size_t count = std::erase_if(lists, isLone); count > 0; --count)
            job_.skip("Vectors that are in no list");
        if (lists.size() == 1) lists[0].name.clear();
        return lists;
    }

    Job& job_;
    const std::string code_;
    std::string_view rest_;
    std::vector<Scope> scopes_{1};
    bool assigning_ = false;
    bool startsCell_ = true;
    bool afterOperand_ = false;
    bool computed_ = false; // What comes next is an operand of something that is not known.

    Series rows_;
    std::vector<std::string_view> owners_;
    std::set<std::string_view> listed_;
    std::deque<std::string> otherNames_;
    std::vector<std::size_t> others_;
    std::string_view fault_;
    bool flat_ = true;
    bool typed_ = false;
    bool loose_ = false;   // A number stands alone in brackets.
    bool isTable_ = false; // One stands alone outside them.
};

} // namespace

std::vector<double> numbersOfVector(std::string_view text) {
    const std::optional<std::vector<double>> numbers = takeBracketed(text);
    return numbers && text.empty() ? *numbers : std::vector<double>();
}

bool readVectors(Job& job) {
    return CodeReader(job).run();
}

} // namespace arcline::importer
