#include "document/formulas/parameter_values.hpp"

#include "base/text.hpp"
#include "document/formulas/arithmetic.hpp"
#include "document/formulas/formula.hpp"
#include "document/io/value_reader.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_map>

namespace arcline::doc {
namespace {

template <class Names>
Message describeUnknownParameter(std::string_view name, const Names& names) {
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (known.empty()) return Message("there is no parameter named {0}", inQuotes(name));
    return Message("there is no parameter named {0}. Did you mean {1}?", inQuotes(name),
                   inQuotes(nearestWord(name, known)));
}

// Works out each parameter after those that it names. It keeps its own stack, since a chain may be long.
class Resolver {
public:
    explicit Resolver(std::span<const Parameter> parameters)
        : parameters_(parameters), begun_(parameters.size()) {}

    Expected<NamedValues> run(const NamedValues& overrides) {
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            if (!indices_.emplace(parameters_[i].name, i).second)
                return faultIn(i, Message("two parameters are named {0}. Rename one of them",
                                          inQuotes(parameters_[i].name)));
        }
        for (const auto& [name, value] : overrides) {
            const auto found = indices_.find(name);
            if (found == indices_.end())
                return Failure{
                    describeUnknownParameter(name, parameters_ | std::views::transform(&Parameter::name))};
            if (const auto taken = take(found->second, value); !taken) return taken.error();
        }
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            if (const auto resolved = resolve(i); !resolved) return resolved.error();
        }
        return std::move(values_);
    }

private:
    struct Waiting {
        std::size_t parameter;
        std::vector<std::string_view> names;
    };

    bool isDone(std::size_t index) const { return values_.contains(parameters_[index].name); }

    Failure faultIn(std::size_t index, const Message& cause) const {
        const Parameter& parameter = parameters_[index];
        return {
            Message("{0} (in {1}): {2}", concat("parameters[", index, "]"), inQuotes(parameter.name), cause),
            parameter.value.line};
    }

    Expected<void> take(std::size_t index, double value) {
        const Range range = rangeOf(parameters_[index]);
        if (!range.holds(value))
            return faultIn(index, Message("{0} is out of range: it {1}", value, describeLimit(range, value)));
        values_.emplace(parameters_[index].name, value);
        return {};
    }

    void begin(std::size_t index) {
        const Json& value = parameters_[index].value;
        begun_[index] = true;
        stack_.push_back({index, {}});
        if (isFormula(value)) stack_.back().names = namesIn(std::string_view(value.text).substr(1));
    }

    Failure cycleThrough(std::size_t index) const {
        constexpr std::size_t mostNamed = 8;
        std::vector<Message> names;
        for (auto at = std::ranges::find(stack_, index, &Waiting::parameter);
             at != stack_.end() && names.size() < mostNamed; ++at)
            names.push_back(inQuotes(parameters_[at->parameter].name));
        return faultIn(
            index, Message("its formula needs its own value: there is a cycle through {0}", allOf(names)));
    }

    Expected<void> finish(std::size_t index) {
        const Json& value = parameters_[index].value;
        const Expected<double> result = isFormula(value) ? resultOf(value.text, values_) : value.number;
        return result ? take(index, *result) : faultIn(index, result.error().message);
    }

    Expected<void> resolve(std::size_t first) {
        if (!isDone(first)) begin(first);
        while (!stack_.empty()) {
            Waiting& last = stack_.back();
            if (last.names.empty()) {
                if (auto finished = finish(last.parameter); !finished) return finished;
                stack_.pop_back();
                continue;
            }
            const std::string_view name = last.names.back();
            last.names.pop_back();
            const auto needed = indices_.find(name);
            if (needed == indices_.end() && name != "pi")
                return faultIn(
                    last.parameter,
                    describeUnknownParameter(name, parameters_ | std::views::transform(&Parameter::name)));
            if (needed == indices_.end() || isDone(needed->second)) continue;
            if (begun_[needed->second]) return cycleThrough(needed->second);
            begin(needed->second);
        }
        return {};
    }

    std::span<const Parameter> parameters_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    std::vector<bool> begun_;
    std::vector<Waiting> stack_;
    NamedValues values_;
};

Expected<NamedValues> overridesOf(std::span<const Variant> variants, const Tuning& tuning) {
    NamedValues overrides = tuning.set;
    if (tuning.variant.empty()) return overrides;
    const auto found = std::ranges::find(variants, tuning.variant, &Variant::name);
    if (found == variants.end()) {
        std::vector<Message> names;
        for (const Variant& variant : variants)
            names.push_back(inQuotes(variant.name));
        return Failure{names.empty() ? Message("there is no variant named {0}", inQuotes(tuning.variant))
                                     : Message("there is no variant named {0}. Choose {1}",
                                               inQuotes(tuning.variant), oneOf(names))};
    }
    for (const Json& value : found->set.items)
        overrides.emplace(value.key, value.number);
    return overrides;
}

} // namespace

Expected<NamedValues> valuesOf(std::span<const Parameter> parameters, std::span<const Variant> variants,
                               const Tuning& tuning) {
    const Expected<NamedValues> overrides = overridesOf(variants, tuning);
    return overrides ? Resolver(parameters).run(*overrides) : overrides;
}

Expected<double> resultOf(std::string_view formula, const NamedValues& values, const Range& range,
                          bool whole) {
    const auto valueOf = [&](std::string_view name) {
        const auto found = values.find(name);
        return found == values.end() ? std::nullopt : std::optional(found->second);
    };
    const auto describe = [&](std::string_view name) {
        return describeUnknownParameter(name, std::views::keys(values));
    };
    const Expected<double> result = evaluate(formula.substr(1), {valueOf, describe});
    if (!result && formula.size() > longestSum)
        return Failure{Message("the formula cannot be worked out: {0}", result.error().message)};
    if (!result)
        return Failure{Message("{0} cannot be worked out: {1}", inQuotes(formula), result.error().message)};
    const double value = whole ? std::round(*result) + 0.0 : *result;
    if (range.holds(value)) return value;
    return Failure{Message("{0} gives {1}, which is out of range: it {2}", inQuotes(formula), value,
                           describeLimit(range, value))};
}

Range rangeOf(const Parameter& parameter) {
    return {parameter.min.value_or(anyNumber.lowest), parameter.max.value_or(anyNumber.highest)};
}

} // namespace arcline::doc
