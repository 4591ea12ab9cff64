#pragma once

#include <string>
#include <vector>

namespace arcline::cli {

using Row = std::vector<std::string>;

/// Lines of cells in columns that line up in a terminal, wide Asian characters included. A row's last cell
/// may run past its column. Control characters show as spaces.
std::string printTable(const std::vector<Row>& rows);

} // namespace arcline::cli
