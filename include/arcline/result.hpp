#pragma once

#include <optional>
#include <string>
#include <utility>

namespace arcline {

/// Why something could not be done.
struct Error {
    /// A whole sentence for people: the file, the place in it, the cause and what to do. UTF-8.
    std::string message;
    /// The line of the file at fault, from 1; 0 when no line is.
    int line = 0;
};

/// A value, or the error that kept it from being made. Test it as a bool before using the value.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const noexcept { return value_.has_value(); }
    T& operator*() noexcept { return *value_; }
    const T& operator*() const noexcept { return *value_; }
    T* operator->() noexcept { return &*value_; }
    const T* operator->() const noexcept { return &*value_; }

    /// Has an empty message when there is a value.
    const Error& error() const noexcept { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

} // namespace arcline
