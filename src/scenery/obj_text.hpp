#pragma once

#include <arcline/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace arcline::scenery {

/// An OBJ file, checked and cut down to its vertices, faces and materials. tinyobjloader reads what it does
/// not understand as 0, and ends names at a space, so it is given only this.
struct ObjText {
    std::string text;
    std::vector<std::string> materialFiles;
    bool hasLines = false;
};
Result<ObjText> tidyObj(std::string_view text);

/// An MTL file, cut down to its colours, with its names spelt as `tidyObj` spells them.
std::string tidyMtl(std::string_view text);

} // namespace arcline::scenery
