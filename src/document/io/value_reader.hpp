#pragma once

#include "document/fields/field.hpp"
#include "document/model/channels.hpp"
#include "document/model/parameters.hpp"
#include "document/model/values.hpp"
#include "document/types/sequence.hpp"

#include <string>
#include <unordered_map>
#include <vector>

namespace arcline::doc {

/// A key that is not known, with the nearest one that is.
struct Warning {
    Failure error;
    std::string track; ///< The name of the track that it is in, if any.
};

/// Reads single values out of a JSON tree while keeping track of the place, for messages. Keeps the first
/// error and carries on harmlessly, so callers need not test after every value.
class ValueReader {
public:
    /// The key being read: its declaration, and where its owner keeps unknown keys.
    struct Slot {
        const FieldInfo& info;
        Extras& extras;
        std::size_t index = 0;
        std::size_t length = 0; ///< Of the key's list, if an item of one is being read.
    };

    /// Extends the JSON path for as long as it lives.
    class Step {
    public:
        Step(ValueReader& reader, std::string_view key);
        Step(ValueReader& reader, std::size_t index);
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step() { path_.resize(length_); }

    private:
        std::string& path_;
        std::size_t length_;
    };

    void read(const Json& json, bool& value, const Slot& slot);
    void read(const Json& json, int& value, const Slot& slot);
    void read(const Json& json, std::uint64_t& value, const Slot& slot);
    void read(const Json& json, double& value, const Slot& slot);
    void read(const Json& json, std::string& value, const Slot& slot);
    void read(const Json& json, Vec3& value, const Slot& slot);
    void read(const Json& json, std::vector<Vec3>& values, const Slot& slot);
    void read(const Json& json, Size& value, const Slot& slot);
    void read(const Json& json, Color& value, const Slot& slot);
    void read(const Json& json, Id& value, const Slot& slot);
    void read(const Json& json, Time& value, const Slot& slot);
    void read(const Json& json, Place& value, const Slot& slot);
    void read(const Json& json, Facing& value, const Slot& slot);
    void read(const Json& json, Join& value, const Slot& slot);
    void read(const Json& json, Ease& value, const Slot& slot);
    void read(const Json& json, KeyEase& value, const Slot& slot);
    void read(const Json& json, KeyValue& value, const Slot& slot);
    static void read(const Json& json, Json& value, const Slot& /*slot*/) { value = json; }

    double number(const Json& json, const Range& range);
    /// A number, or a formula, which the slot's owner then keeps. `part` is its place in a vector.
    double amount(const Json& json, const Range& range, const Slot& slot,
                  std::optional<std::size_t> part = {}, bool whole = false);
    /// An object of numbers, by the names of parameters.
    NamedValues namedValues(const Json& json);
    /// The x, y and z of an object, whatever else it holds.
    Vec3 components(const Json& json, const Slot& slot);
    /// The index of the choice that `json` names. `otherwise` adds to the list of what is allowed.
    std::size_t choice(const Json& json, std::span<const Choice> choices, const Message& otherwise = {});

    bool expect(const Json& json, Json::Kind kind);
    /// Fails unless `object` has the key.
    bool require(const Json& object, std::string_view key);
    void fail(const Json& at, const Message& cause);
    /// Turns the error into a warning.
    void warnOfKept();
    void keepUnknown(const Json& object, std::span<const std::string_view> known, Extras& extras,
                     std::string_view within = {});

    std::unordered_map<std::string_view, Id> trackIds;
    std::string currentTrack;
    const NamedValues* parameters = nullptr; ///< Null wherever a formula is not allowed.
    std::optional<Failure> error;
    bool errorIsInFormula = false;
    std::vector<Warning> warnings;

private:
    Message placed(const Message& cause) const;
    /// `within` is what its unknown keys are kept under.
    Vec3 vector(const Json& json, const Slot& slot, std::string_view within);
    template <class Value>
    void member(const Json& object, std::string_view key, Value& value, Extras& extras);

    std::string path_;
};

/// "must be above 0", for a value outside the range.
Message describeLimit(const Range& range, double value);

} // namespace arcline::doc
