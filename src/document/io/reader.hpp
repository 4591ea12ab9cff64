#pragma once

#include "document/io/value_reader.hpp"
#include "document/model/model.hpp"

#include "base/expected.hpp"

namespace arcline::doc {

struct Reading {
    Document document;
    std::vector<Warning> warnings;
    std::vector<int> trackLines; ///< Where each track begins in the file.
};

/// Reads a document's keys and checks each alone; motion::build checks what they mean together.
/// Messages give the JSON path and the cause; `locate` adds the file and line.
Expected<Reading> read(std::string_view bytes, const Tuning& tuning = {});

} // namespace arcline::doc
