#include "export/schema/schema.hpp"

#include "cli/commands.hpp"

namespace arcline::cli {

Exit perform(const SchemaRequest& request, Console& console) {
    const std::string text =
        printJson(request.format == "clip" ? exchange::clipSchema() : exchange::documentSchema());
    return save(request.output, text, exchange::Output::Schema, request.force, console);
}

} // namespace arcline::cli
