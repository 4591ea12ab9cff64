#include "document/formulas/driven.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/formulas/formula.hpp"
#include "document/formulas/parameter_values.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::doc {
namespace {

template <class Value>
concept Declared = requires { Fields<std::remove_const_t<Value>>::all; };

// Whether a value can hold anything that has extras of its own.
template <class Value>
constexpr bool canHoldOwners() {
    if constexpr (requires { typename Value::value_type; })
        return canHoldOwners<typename Value::value_type>();
    else
        return OneOf<Value, Time, Place, Facing> || Declared<Value>;
}

// Calls `visit` with each struct in a value that has extras, the value itself included.
template <class Value, class Visitor>
void forEachOwner([[maybe_unused]] Value& value, [[maybe_unused]] const Visitor& visit) {
    if constexpr (requires { value.extras; }) visit(value);
    if constexpr (!canHoldOwners<std::remove_const_t<Value>>() || OneOf<Value, Time, Place>) {
        return;
    } else if constexpr (OneOf<Value, Facing>) {
        visit(value.target);
    } else if constexpr (requires { value.has_value(); }) {
        if (value) forEachOwner(*value, visit);
    } else if constexpr (requires { value.begin(); }) {
        for (auto& item : value)
            forEachOwner(item, visit);
    } else {
        forEachField<std::remove_const_t<Value>>(
            [&](const auto& field) { forEachOwner(value.*field.member, visit); });
        if constexpr (OneOf<Value, Track>) {
            std::visit([&](auto& body) { forEachOwner(body, visit); }, value.body);
            std::visit([&](auto& body) { forEachTie(body, visit); }, value.body);
        }
    }
}

struct DrivenNumber {
    Extra& formula;
    double& value;
    const FieldInfo& info;
    Range range;
    bool whole;
};
// False takes the formula away.
using NumberVisit = std::function<bool(const DrivenNumber&)>;

// Finds the numbers of one owner that its formulas address, as the reader and the writer do.
class OwnNumbers {
public:
    OwnNumbers(Extras& extras, const NumberVisit& visit)
        : extras_(extras), visit_(visit), kept_(extras.size()) {
        for (std::size_t i = 0; i < extras.size(); ++i) {
            if (holdsFormula(extras[i])) indices_.emplace(extras[i].member.key, i);
        }
    }

    // Gives the text of a formula that has lost its number, if there was one.
    template <class Owner>
    std::string run(Owner& owner) {
        if constexpr (OneOf<Owner, Time, Place>) {
            walk(owner.offset, offsetKey(owner.linked()), offsetInfo);
        } else {
            walkFields(owner);
            if constexpr (OneOf<Owner, Track>)
                std::visit([&](auto& body) { this->walkFields(body); }, owner.body);
        }
        return removeLoose();
    }

private:
    static constexpr FieldInfo offsetInfo{"offset", "Offset", {}};

    std::string removeLoose() {
        std::string loose;
        Extras kept;
        for (std::size_t i = 0; i < extras_.size(); ++i) {
            if (!holdsFormula(extras_[i]) || kept_[i])
                kept.push_back(std::move(extras_[i]));
            else
                loose = extras_[i].member.text;
        }
        extras_ = std::move(kept);
        return loose;
    }

    template <class Owner>
    void walkFields(Owner& owner) {
        forEachField<Owner>([&](const auto& field) {
            if (hasFormulaFor(extras_, field.info.key))
                this->walk(owner.*field.member, field.info.key, field.info);
        });
    }

    template <class Number>
    void number(Number& number, std::string_view address, const FieldInfo& info, const Range& range) {
        const auto found = indices_.find(address);
        if (found == indices_.end()) return;
        auto value = static_cast<double>(number);
        kept_[found->second] =
            visit_({extras_[found->second], value, info, range, std::is_integral_v<Number>});
        if (value != static_cast<double>(number)) number = static_cast<Number>(value);
    }

    void walk(Vec3& vector, std::string_view key, const FieldInfo& info) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            number(vector[static_cast<int>(axis)], addressOf(key, axis), info, info.range);
    }
    void walk(Size& size, std::string_view key, const FieldInfo& info) {
        if (!size.uniform) return walk(size.value, key, info);
        walk(size.value.x, key, info);
        size.value = Vec3(size.value.x);
    }
    void walk(Ease& ease, std::string_view key, const FieldInfo& info) {
        for (std::size_t i = 0; i < 4 && ease.kind == Ease::Kind::Bezier; ++i)
            number(ease.bezier[i], addressOf(key, i), info, i % 2 == 0 ? zeroToOne : anyNumber);
    }
    void walk(KeyEase& ease, std::string_view key, const FieldInfo& info) {
        if (!ease.hold) walk(ease.curve, key, info);
    }
    void walk(KeyValue& value, std::string_view key, const FieldInfo& info) {
        if (value.width == 1) return walk(value.numbers.x, key, info);
        for (int i = 0; i < value.width; ++i)
            number(value.numbers[i], addressOf(key, static_cast<std::size_t>(i)), info, info.range);
    }
    void walk(CameraHeight& height, std::string_view key, const FieldInfo& info) {
        if (!height.follow) walk(height.value, key, info);
    }
    void walk(FeedFix& fix, std::string_view key, const FieldInfo& info) {
        walk(fix.time, key, info);
        walk(fix.position, key, info);
    }
    template <class Value>
    void walk(std::optional<Value>& value, std::string_view key, const FieldInfo& info) {
        if (value) walk(*value, key, info);
    }
    template <class Value>
    void walk(std::vector<Value>& values, std::string_view key, const FieldInfo& info) {
        for (std::size_t i = 0; i < values.size(); ++i)
            walk(values[i], addressOf(key, {}, i, values.size()), info);
    }
    template <class Value>
    void walk([[maybe_unused]] Value& value, [[maybe_unused]] std::string_view key,
              [[maybe_unused]] const FieldInfo& info) {
        if constexpr (OneOf<Value, double, int>) number(value, key, info, info.range);
        if constexpr (OneOf<Value, std::uint64_t>) number(value, key, info, seedRange);
    }

    Extras& extras_;
    const NumberVisit& visit_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    std::vector<bool> kept_;
};

// Gives the text of a formula that has lost its number, if there was one.
template <class Item>
std::string forEachDrivenNumber(Item& item, const NumberVisit& visit) {
    std::string loose;
    forEachOwner(item, [&](auto& owner) {
        if (!holdsFormulas(owner.extras)) return;
        if (std::string own = OwnNumbers(owner.extras, visit).run(owner); !own.empty())
            loose = std::move(own);
    });
    return loose;
}

template <class Item>
void lookAtFormulas(const Item& item, const FormulaLook& look) {
    forEachOwner(item, [&](const auto& owner) {
        for (const Extra& extra : owner.extras) {
            if (holdsFormula(extra)) look(extra);
        }
    });
}

template <class Item>
bool anyFormula(const Item& item, const std::function<bool(const Extra&)>& holds) {
    bool found = false;
    forEachFormula(item, [&](const Extra& formula) { found = found || holds(formula); });
    return found;
}

class FormulaApplier {
public:
    explicit FormulaApplier(NamedValues values) : values_(std::move(values)) {}

    Overruled overruled;
    Expected<void> outcome;

    // For a track that has not been edited.
    bool isOutdated(const Extra& formula) const {
        const Expected<double> result = resultOf(formula.member.text, values_, {-infinity, infinity});
        return !result || *result != formula.result;
    }

    template <class Item>
    void apply(Item& item) {
        const std::string loose = forEachDrivenNumber(item, [&](const DrivenNumber& number) {
            take(number, item.name);
            return true;
        });
        if (!loose.empty())
            overruled.dropped =
                Message("{0} no longer has the number that {1} gave", inQuotes(item.name), inQuotes(loose));
    }

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    void take(const DrivenNumber& number, const std::string& owner) {
        const std::string& text = number.formula.member.text;
        const Expected<double> result = resultOf(text, values_, number.range, number.whole);
        if (!result && outcome)
            outcome = Failure{Message("{0} (in {1}): {2}", Message(number.info.label), inQuotes(owner),
                                      result.error().message)};
        if (!result) return;
        if (!isUnmoved(number.value, number.formula.result) && overruled.held.empty())
            overruled.held =
                Message("a number of {0} stays as it is, since the formula {1} gives it. Change the "
                        "parameter, or type a number over the formula",
                        inQuotes(owner), inQuotes(text));
        number.value = number.formula.result = *result;
    }

    // Drags round what they leave in place, too.
    static bool isUnmoved(double value, double was) { return std::abs(value - was) <= 1e-4; }

    NamedValues values_;
};

} // namespace

Expected<NamedValues> valuesOf(const Document& document) {
    return valuesOf(document.parameters, document.variants, document.tuning);
}

bool haveSameValues(const Document& a, const Document& b) {
    return a.parameters == b.parameters && a.variants == b.variants && a.tuning == b.tuning;
}

void forEachFormula(const Track& track, const FormulaLook& look) {
    lookAtFormulas(track, look);
}

void forEachFormula(const Obstacle& obstacle, const FormulaLook& look) {
    lookAtFormulas(obstacle, look);
}

void rewriteFormulas(Document& document, const std::function<std::string(const std::string&)>& rewrite) {
    const NumberVisit visit = [&](const DrivenNumber& number) {
        number.formula.member.text = rewrite(number.formula.member.text);
        return !number.formula.member.text.empty();
    };
    const auto changes = [&](const Extra& formula) {
        return rewrite(formula.member.text) != formula.member.text;
    };
    for (auto& track : document.tracks) {
        if (!anyFormula(*track, changes)) continue;
        const auto copy = std::make_shared<Track>(*track);
        forEachDrivenNumber(*copy, visit);
        track = copy;
    }
    for (Obstacle& obstacle : document.obstacles)
        forEachDrivenNumber(obstacle, visit);
    for (Parameter& parameter : document.parameters) {
        if (isFormula(parameter.value)) parameter.value.text = rewrite(parameter.value.text);
    }
}

Expected<Overruled> applyFormulas(Document& document, const Document* before) {
    Expected<NamedValues> values = valuesOf(document);
    if (!values) return values.error();
    const bool sameValues = before && haveSameValues(*before, document);
    FormulaApplier applier(std::move(*values));
    for (std::size_t i = 0; i < document.tracks.size() && applier.outcome; ++i) {
        auto& track = document.tracks[i];
        const bool untouched = before && i < before->tracks.size() && before->tracks[i] == track;
        if (untouched && sameValues) continue;
        if (!anyFormula(*track,
                        [&](const Extra& formula) { return !untouched || applier.isOutdated(formula); }))
            continue;
        const auto copy = std::make_shared<Track>(*track);
        applier.apply(*copy);
        if (*copy != *track) track = copy;
    }
    for (Obstacle& obstacle : document.obstacles)
        applier.apply(obstacle);
    if (!applier.outcome) return applier.outcome.error();
    return applier.overruled;
}

Expected<Document> tuned(const Document& document, Tuning tuning) {
    Document other = document;
    other.tuning = std::move(tuning);
    if (const auto applied = applyFormulas(other, &document); !applied) return applied.error();
    return other;
}

void releaseChangedNumbers(Track& track) {
    forEachDrivenNumber(track,
                        [](const DrivenNumber& number) { return number.value == number.formula.result; });
}

} // namespace arcline::doc
