// How a function says that it failed. The public headers have Result and Error, with finished English.
#pragma once

#include "base/message.hpp"

#include <optional>
#include <utility>

namespace arcline {

/// Why something could not be done.
struct Failure {
    Message message;
    int line = 0; ///< Of the file at fault, from 1; 0 when no line is.
};

/// A value, or the failure that kept it from being made. Test it as a bool before using the value.
template <class T>
class [[nodiscard]] Expected {
public:
    Expected(T value) : value_(std::move(value)) {}           // NOLINT(google-explicit-constructor)
    Expected(Failure failure) : error_(std::move(failure)) {} // NOLINT(google-explicit-constructor)

    explicit operator bool() const noexcept { return value_.has_value(); }
    T& operator*() noexcept { return *value_; }
    const T& operator*() const noexcept { return *value_; }
    T* operator->() noexcept { return &*value_; }
    const T* operator->() const noexcept { return &*value_; }

    /// Has an empty message when there is a value.
    const Failure& error() const noexcept { return error_; }

private:
    std::optional<T> value_;
    Failure error_;
};

/// For work that gives no value, and for checks. `{}` is success, which tests as true.
template <>
class [[nodiscard]] Expected<void> {
public:
    Expected() = default;
    Expected(Failure failure)
        : failed_(true), error_(std::move(failure)) {} // NOLINT(google-explicit-constructor)

    explicit operator bool() const noexcept { return !failed_; }
    /// Has an empty message after a success.
    const Failure& error() const noexcept { return error_; }

private:
    bool failed_ = false;
    Failure error_;
};

} // namespace arcline
