// The only file that includes CLI11, which is slow to compile.
#include "cli/cli.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/sample_times.hpp"
#include "document/fields/fields.hpp"
#include "import/choices.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace arcline::cli {
namespace {

// Numbers are taken as text: CLI11 would read them by the C locale, and would accept "nan".
double numberFrom(const std::string& option, std::string_view text) {
    if (const std::optional<double> number = parseNumber(text)) return *number;
    throw CLI::ValidationError(option, concat("expected a number such as 1.5, not ", inQuotes(text)));
}

double positiveFrom(const std::string& option, std::string_view text) {
    if (const double number = numberFrom(option, text); number > 0) return number;
    throw CLI::ValidationError(option, concat("expected a number above 0, not ", text));
}

int wholeFrom(const std::string& option, std::string_view text, int lowest, int highest) {
    const double number = parseNumber(text).value_or(lowest - 1);
    if (number >= lowest && number <= highest && number == std::floor(number))
        return static_cast<int>(number);
    throw CLI::ValidationError(
        option, concat("expected a whole number from ", lowest, " to ", highest, ", not ", inQuotes(text)));
}

std::vector<double> listFrom(const std::string& option, std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        numbers.push_back(numberFrom(option, text.substr(from, comma - from)));
        from = comma + 1;
    }
    return numbers;
}

using Text = const std::string&;

CLI::Option* addValue(CLI::App& command, Text name, Text placeholder, Text help,
                      const std::function<void(Text option, Text value)>& take) {
    const auto pass = [name, take](Text value) { take(name, value); };
    return command.add_option_function<std::string>(name, pass, help)->type_name(placeholder);
}

void addSet(CLI::App& command, doc::NamedValues& set) {
    const auto take = [&set](const std::vector<std::string>& pairs) {
        for (const std::string_view pair : pairs) {
            const std::size_t sign = pair.find('=');
            if (sign == 0 || sign == std::string_view::npos)
                throw CLI::ValidationError("--set", concat("expected NAME=VALUE, not ", inQuotes(pair)));
            set[std::string(trimmed(pair.substr(0, sign)))] = numberFrom("--set", pair.substr(sign + 1));
        }
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--set", take, "Another value for a parameter, never saved; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void addDocument(CLI::App& command, std::string& file, doc::Tuning& tuning) {
    command.add_option("FILE", file, "An Arcline document")->type_name("")->required();
    addSet(command, tuning.set);
    command.add_option("--variant", tuning.variant, "One of the document's variants")->type_name("NAME");
}

CLI::Option* addOutput(CLI::App& command, std::string& file, Text help) {
    // An unset variable in a script must not come to mean "in place".
    const auto named = [](Text name) { return std::string(name.empty() ? "the file name is empty" : ""); };
    return command.add_option("-o,--output", file, concat(help, "; - prints it"))
        ->type_name("OUT")
        ->check(named);
}

CLI::Option* addGroups(CLI::App& command, std::vector<std::string>& groups) {
    return command
        .add_option("--group", groups, "Only the tracks in this folder and those in it; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
}

void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replace a file that this command did not write, or that was edited");
}

void describe(CLI::App& command, SampleRequest& request) {
    addDocument(command, request.file, request.tuning);
    command.add_option("--track", request.track, "The track to sample")->type_name("NAME")->required();
    const std::array choices{
        addValue(command, "--times", "T,T,...", "At these scene times",
                 [&](Text option, Text value) { request.times = listFrom(option, value); }),
        addValue(command, "--count", "N", "At N+1 even times over one pass (default: the track's samples)",
                 [&](Text option, Text value) { request.count = wholeFrom(option, value, 1, mostSteps); }),
        addValue(command, "--fps", "F", "F times a second over one pass",
                 [&](Text option, Text value) { request.fps = positiveFrom(option, value); }),
        addValue(command, "--spacing", "D", "Every D units along the way over one pass",
                 [&](Text option, Text value) { request.spacing = positiveFrom(option, value); })};
    for (std::size_t i = 0; i < choices.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            choices[i]->excludes(choices[j]);
    }
    addValue(command, "--copy", "K", "Which copy; 0 is the track itself", [&](Text option, Text value) {
        request.copy = static_cast<std::size_t>(wholeFrom(option, value, 0, std::numeric_limits<int>::max()));
    });
    command.add_flag("--skip-start", request.skipStart, "Leave out the first sample");
    command.add_option("--format", request.format, "How to print them (default: json)")
        ->type_name("FORMAT")
        ->check(CLI::IsMember({"json", "csv"}));
}

void describe(CLI::App& command, InfoRequest& request) {
    addDocument(command, request.file, request.tuning);
    command.add_flag("--json", request.json, "Print JSON instead of a table");
}

void describe(CLI::App& command, CheckRequest& request) {
    command.add_option("FILE", request.files, "Arcline documents")->type_name("")->required();
    addSet(command, request.set);
    command
        .add_option(
            "--variant", request.variants,
            "Check this variant instead; may be repeated. \"all\" checks the document and each of them")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_flag("--json", request.json, "Print JSON instead of a list");
    command.add_flag("--strict", request.strict, "Fail on warnings too");
    addGroups(command, request.groups);
    command.add_flag("--allow-outside", request.consent.outside,
                     "Judge the exports as \"export --allow-outside\" would");
    command.add_flag("--force", request.consent.force, "Judge the exports as \"export --force\" would");
}

void describe(CLI::App& command, FormatRequest& request) {
    addDocument(command, request.file, request.tuning);
    addOutput(command, request.output, "The file to write (default: in place)");
    addForce(command, request.force);
}

template <class Table>
std::string keysOf(const Table& table) {
    std::vector<std::string> keys;
    keys.reserve(table.size());
    for (const auto& row : table)
        keys.emplace_back(row.key);
    return oneOf(keys).english();
}

template <class Enum, class Table>
Enum choiceFrom(Text option, Text value, const Table& table) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (table[i].key == value) return static_cast<Enum>(i);
    }
    throw CLI::ValidationError(option, concat("expected ", keysOf(table), ", not ", inQuotes(value)));
}

double numberWithin(const doc::Range& limits, Text option, Text value) {
    if (const double number = numberFrom(option, value); limits.holds(number)) return number;
    throw CLI::ValidationError(option, concat("expected a number from ", exactNumber(limits.lowest), " to ",
                                              limits.highest, ", not ", value));
}

double stepFrom(Text option, Text value) {
    const doc::Range& limits = doc::Fields<doc::Document>::physicsStep.info.range;
    if (!value.starts_with("1/")) return numberWithin(limits, option, value);
    return 1 / numberWithin({1 / limits.highest, 1 / limits.lowest}, option, value.substr(2));
}

clip::TimeRange rangeFrom(Text option, Text value) {
    std::vector<double> times = listFrom(option, value);
    if (times.size() == 1) times.insert(times.begin(), 0);
    if (times.size() == 2 && times[0] < times[1]) return {times[0], times[1]};
    throw CLI::ValidationError(option,
                               concat("expected two rising times such as 0,30, not ", inQuotes(value)));
}

void describe(CLI::App& command, ExportRequest& request) {
    using namespace exchange;
    auto& what = request.what;
    addDocument(command, request.file, what.tuning);
    command.footer("With FILE alone, writes the files that the document's \"exports\" name.");
    CLI::Option* format = addValue(command, "--to", "FORMAT", keysOf(formats), [&](Text option, Text value) {
        what.format = choiceFrom<Format>(option, value, formats);
    });
    format->needs(addOutput(command, request.output, "The file to write")->needs(format));
    addForce(command, request.consent.force);
    command.add_flag("--allow-outside", request.consent.outside,
                     "Write listed exports outside the document's folder; --force does too");
    addValue(command, "--axes", "ENGINE", keysOf(engines), [&](Text option, Text value) {
        what.axes = choiceFrom<Engine>(option, value, engines);
    })->needs(format);
    command.add_option("--track", what.tracks, "Only this track; may be repeated (default: all)")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->needs(format);
    addGroups(command, what.groups)->needs(format);
    addValue(command, "--tolerance", "D", "How far a position may be off (default: 0.001, or 0.05 in pixels)",
             [&](Text option, Text value) { what.tolerance = numberWithin(toleranceLimits, option, value); })
        ->needs(format);
    addValue(command, "--range", "FROM,TO", "The scene times to bake; TO alone means from 0",
             [&](Text option, Text value) { what.range = rangeFrom(option, value); })
        ->needs(format);
    addValue(command, "--scale", "F", "Multiplies lengths (default: 1)", [&](Text option, Text value) {
        what.scale = numberWithin(scaleLimits, option, value);
    })->needs(format);
    addValue(command, "--origin", "PLACE", "center (default), or top-left of the screen frame",
             [&](Text option, Text value) { what.origin = choiceFrom<Origin>(option, value, origins); })
        ->needs(format);
    addValue(command, "--keys", "FORM", "Of glTF: linear (default), or cubic, which is smaller",
             [&](Text option, Text value) { what.keys = choiceFrom<Keys>(option, value, keyForms); })
        ->needs(format);
    const auto& physics = doc::Choices<PhysicsEngine>::all;
    addValue(
        command, "--physics", "ENGINE",
        concat("Of launches: ", keysOf(physics), " (default: the document's)"),
        [&](Text option, Text value) { what.physics = choiceFrom<PhysicsEngine>(option, value, physics); })
        ->needs(format);
    addValue(command, "--step", "S", "Of launches: the engine's time step, such as 0.02 or 1/120",
             [&](Text option, Text value) { what.step = stepFrom(option, value); })
        ->needs(format);
    addValue(command, "--damping", "D",
             "Of launches: the bodies' linear damping (default: by each one's drag)",
             [&](Text option, Text value) { what.damping = numberWithin(dampingLimits, option, value); })
        ->needs(format);
}

template <class Enum>
void addChoice(CLI::App& command, Text name, Text placeholder, Text help, std::optional<Enum>& chosen) {
    addValue(
        command, name, placeholder, concat(help, ": ", keysOf(doc::Choices<Enum>::all)),
        [&](Text option, Text value) { chosen = choiceFrom<Enum>(option, value, doc::Choices<Enum>::all); });
}

double scaleFrom(Text option, Text value) {
    if (parseNumber(value)) return positiveFrom(option, value);
    return importer::lengthUnits[choiceFrom<std::size_t>(option, value, importer::lengthUnits)].metres;
}

void describe(CLI::App& command, ImportRequest& request) {
    importer::Options& options = request.options;
    command
        .add_option(
            "FILE", request.file,
            "From Unity, Godot, Tiled, LDtk, GameMaker or PathPlanner; or glTF, SVG, CSV, GPX, JSON or OBJ")
        ->type_name("")
        ->required();
    addOutput(command, request.output, "The document to write")->required();
    addForce(command, request.force);
    command
        .add_flag("--update", request.update,
                  "Keep the document: its tracks from FILE take their new shapes, and others are added")
        ->excludes("--force");
    command.add_option("--track", request.tracks, "Only this track; may be repeated (default: all)")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.footer(
        "A COLUMN is its name, its number from 1, or none. What is not given is worked out from the file.");
    addValue(command, "--from", "FORMAT", keysOf(importer::formats()), [&](Text option, Text value) {
        options.format = choiceFrom<importer::Format>(option, value, importer::formats());
    });
    for (std::size_t role = 0; role < importer::roleCount; ++role) {
        const doc::Choice& names = doc::Choices<importer::Role>::all[role];
        command
            .add_option(concat("--", names.key), options.columns[role],
                        concat("A table's column for ", names.label))
            ->type_name("COLUMN");
    }
    addChoice(command, "--up", "AXIS", "The file's up axis", options.up);
    addValue(command, "--unit", "UNIT",
             concat("Converts to metres from ", keysOf(importer::lengthUnits), ", or multiplies by a number"),
             [&](Text option, Text value) { options.scale = scaleFrom(option, value); });
    addChoice(command, "--handedness", "SIDE", "Of a table, JSON or OBJ file", options.handedness);
    addChoice(command, "--curve", "CURVE", "How bare points are joined", options.curve);
    addChoice(command, "--time-unit", "UNIT", "Of times that are numbers", options.timeUnit);
    addChoice(command, "--dates", "ORDER", "Of dates such as 01/02/2024", options.dates);
    addChoice(command, "--decimal", "MARK", "Of numbers such as 1,250", options.decimal);
    addChoice(command, "--origin", "PLACE", "Of a 2D level, in the document's screen frame", options.origin);
    addChoice(command, "--cameras", "KIND", "What glTF's cameras become", options.cameras);
    const auto& encodings = doc::Choices<importer::Encoding>::all;
    addValue(command, "--encoding", "NAME", concat("Of text that is not UTF-8: ", keysOf(encodings)),
             [&](Text option, Text value) {
                 options.encoding = importer::encodingNamed(value);
                 if (!options.encoding)
                     options.encoding = choiceFrom<importer::Encoding>(option, value, encodings);
             });
}

void describe(CLI::App& command, SchemaRequest& request) {
    command.add_option("FORMAT", request.format, "Whose schema")
        ->type_name("")
        ->required()
        ->check(CLI::IsMember({"document", "clip"}));
    addOutput(command, request.output, "The file to write (default: -)");
    addForce(command, request.force);
}

class Program {
public:
    explicit Program(Console& console) : console_(console) {
        app_.allow_windows_style_options(false);
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", "arcline " ARCLINE_VERSION, "Print the version and exit");
        app_.footer("Exit codes: 0 success, 1 a bad file or a failed check, 2 bad usage.");
        add<SampleRequest>("sample", "Print a track's position, velocity and rotation over time");
        add<InfoRequest>("info", "List the tracks with their times, markers and launch figures");
        add<CheckRequest>("check", "Find errors, collisions and passed limits in documents");
        add<FormatRequest>("format", "Save a document again as the editor would");
        add<ExportRequest>("export", "Write tracks in a format for games");
        add<ImportRequest>("import", "Make a document from another program's paths, or from a log");
        add<SchemaRequest>("schema", "Print the JSON Schema of documents or of clips, for a text editor");
    }

    Exit run(std::span<const std::string> arguments) {
        try {
            app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::CallForVersion& version) {
            console_.print(concat(version.what(), "\n"));
            return Exit::Success;
        } catch (const CLI::CallForHelp&) {
            console_.print(app_.help());
            return Exit::Success;
        } catch (const CLI::ParseError& error) {
            const std::vector<CLI::App*> given = app_.get_subcommands();
            if (given.empty()) return askForCommand(arguments);
            return console_.fail(concat(error.what(), ". See \"arcline ", given[0]->get_name(), " --help\"."),
                                 Exit::BadUsage);
        }
        return result_ ? *result_ : askForCommand(arguments);
    }

private:
    template <class Request>
    void add(Text name, Text help) {
        const auto request = std::make_shared<Request>();
        CLI::App& command = *app_.add_subcommand(name, help);
        describe(command, *request);
        command.callback([this, request] { result_ = perform(*request, console_); });
        names_.push_back(name);
    }

    Exit askForCommand(std::span<const std::string> arguments) {
        const std::string cause =
            arguments.empty() ? "no command was given" : concat(inQuotes(arguments[0]), " is not a command");
        return console_.fail(concat(cause, ". Use ", oneOf(names_), ", or see \"arcline --help\"."),
                             Exit::BadUsage);
    }

    Console& console_;
    CLI::App app_{"Samples, checks, imports and exports the motion in Arcline documents.", "arcline"};
    std::vector<std::string> names_;
    std::optional<Exit> result_;
};

} // namespace

int run(std::span<const std::string> arguments, std::ostream& out, std::ostream& err) {
    Console console(out, err);
    try {
        return static_cast<int>(console.finish(Program(console).run(arguments)));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(console.fail("out of memory. Ask for fewer samples or tracks."));
    } catch (const std::exception& failure) {
        return static_cast<int>(console.fail(concat(failure.what(), ".")));
    }
}

} // namespace arcline::cli
