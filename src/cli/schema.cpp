#include "exchange/schema.hpp"

#include "cli/commands.hpp"

namespace arcline::cli {

Exit perform(const SchemaRequest& request, Console& console) {
    const std::string text =
        printJson(request.format == "clip" ? exchange::clipSchema() : exchange::documentSchema());
    if (!request.output.empty()) return save(request.output, text, console);
    console.print(text);
    return Exit::Success;
}

} // namespace arcline::cli
