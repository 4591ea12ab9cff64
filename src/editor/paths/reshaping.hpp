// An operation with settings, shown in the view as they change until it is applied or cancelled.
#pragma once

#include "document/fields/field.hpp"
#include "editor/dialog.hpp"
#include "editor/files/files.hpp"
#include "editor/session/session.hpp"
#include "editor/viewport/viewport.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace arcline::editor {

struct Setting {
    enum class Kind { Number, Whole, Switch, Choice, Position };
    Kind kind = Kind::Number;
    doc::FieldInfo info{};
    double value = 0; ///< 0 or 1 for a switch, and the index for a choice.
    double least = 0; ///< The ends of a number's slider. Typing may go beyond them.
    double most = 1;
    std::span<const doc::Choice> choices{};
    Vec3 position{0};
    /// The key of another setting, and the value that it must have for this one to count.
    std::string_view needs{};
    double needed = 1;

    bool operator==(const Setting& other) const { return value == other.value && position == other.position; }
};

struct Settings {
    std::vector<Setting> all;

    /// The key must be among them.
    const Setting& at(std::string_view key) const;
    double operator[](std::string_view key) const { return at(key).value; }
    bool counts(const Setting& setting) const {
        return setting.needs.empty() || (*this)[setting.needs] == setting.needed;
    }
};

/// What an operation has to say of its result.
struct Outcome {
    std::optional<double> deviation{}; ///< The farthest that the new curve is from the old.
    Message note{};
    std::vector<Id> added{}; ///< Tracks, which become the selection.
};

struct Operation {
    Message title; ///< Also the name of its undo step.
    Message help;
    Settings settings;
    std::vector<Id> tracks; ///< Those that it changes.
    std::function<Outcome(doc::Document&, const Settings&)> run;
};

class Reshaping {
public:
    struct Needs {
        Session& session;
        const Files& files;
        Viewport& viewport;
        Dialog& dialog;
        Message& notice;
    };
    explicit Reshaping(const Needs& editor) : editor_(editor) {}
    Reshaping(const Reshaping&) = delete;
    Reshaping& operator=(const Reshaping&) = delete;
    ~Reshaping() { cancel(); }

    /// Shows the operation with its first settings. No other edit can be made until it is over.
    void open(Operation operation);
    bool isOpen() const { return transaction_.has_value(); }
    /// The rest is for while it is open.
    const Operation& operation() const { return operation_; }
    void set(Settings settings);
    void set(std::string_view key, double value);

    const Outcome& outcome() const { return outcome_; }
    /// Why the result would not be valid; empty if it is.
    const Message& refusal() const { return refusal_; }
    /// The scene without the operation.
    const SolvedScene& before() const { return transaction_->base(); }
    /// The operation's tracks as they were. Empty while none is open.
    const std::vector<Trace>& oldTraces() const { return oldTraces_; }
    struct Size {
        std::size_t points = 0;
        double length = 0;
    };
    /// Of the paths that are changed or added.
    Size sizeIn(const SolvedScene& scene) const;

    /// As one undo step. False, and it stays open, if the result is refused.
    bool apply();
    /// False if nothing was open.
    bool cancel();
    /// Once a frame. Gives way to any other dialog.
    void update();

private:
    void preview();
    void offerToViewport();
    void close();

    Needs editor_;
    Operation operation_;
    Outcome outcome_;
    Message refusal_;
    std::vector<Trace> oldTraces_;
    std::optional<Transaction> transaction_;
};

} // namespace arcline::editor
