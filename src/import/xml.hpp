#pragma once

#include "import/job.hpp"

#include <pugixml.hpp>

#include <string_view>

namespace arcline::importer {

/// Parses the job's text into `storage`, and gives its top element, which must be called `top`. Refuses deep
/// nesting and entities that multiply, and never fetches anything.
pugi::xml_node parseXml(Job& job, pugi::xml_document& storage, std::string_view top);

/// An element's name without its namespace's prefix.
std::string_view localName(pugi::xml_node element);
/// Where an element is in the job's text.
std::size_t offsetOf(pugi::xml_node element);

} // namespace arcline::importer
