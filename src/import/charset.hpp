#pragma once

#include "import/job.hpp"

#include <string>
#include <string_view>

namespace arcline::importer {

/// A text file as UTF-8 with LF line ends. Its encoding is the first that is stated: by a byte order mark, by
/// the options, or by an XML declaration. Otherwise it is UTF-8.
std::string decode(std::string_view bytes, Job& job);

} // namespace arcline::importer
