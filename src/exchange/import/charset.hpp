#pragma once

#include "exchange/import/job.hpp"

#include <string>
#include <string_view>

namespace arcline::importer {

/// A text file as UTF-8 with LF line ends. Reports a guess at an encoding that the file does not declare.
std::string decode(std::string_view bytes, Job& job);

} // namespace arcline::importer
