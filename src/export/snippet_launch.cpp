#include "export/snippet_launch.hpp"

#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "document/model/screen.hpp"

namespace arcline::exchange {
namespace {

class Declarations {
public:
    Declarations(Dialect dialect, bool flat, bool unreal) : dialect_(dialect), flat_(flat), unreal_(unreal) {}

    void comment(std::string_view words) {
        text += concat(dialect_ == Dialect::GdScript ? "# " : "// ", words, "\n");
    }
    void number(std::string_view name, double value) {
        declare(dialect_ == Dialect::Cpp ? "const float" : "float", name, literal(value));
    }
    void vector(std::string_view name, const Vec3& value) {
        if (dialect_ == Dialect::Cpp && !unreal_)
            return declare("const float", concat(name, "[]"), literal(value));
        declare(vectorType(), name, literal(value));
    }
    template <class Value>
    void list(std::string_view name, const std::vector<Value>& values) {
        constexpr bool numbers = std::is_same_v<Value, double>;
        std::string items;
        for (const Value& value : values)
            items += concat(items.empty() ? "" : ", ", literal(value));
        if (dialect_ == Dialect::CSharp)
            declare(concat(numbers ? "float" : vectorType(), "[]"), name, concat("{ ", items, " }"));
        else if (dialect_ != Dialect::Cpp)
            declare({}, name, concat("[", items, "]"));
        else if (numbers || !unreal_)
            declare("const float",
                    concat(name, numbers ? "[]"
                                 : flat_ ? "[][2]"
                                         : "[][3]"),
                    concat("{", items, "}"));
        else
            declare(vectorType(), concat(name, "[]"), concat("{", items, "}"));
    }

    std::string text;

private:
    std::string_view vectorType() const { return unreal_ ? "const FVector" : flat_ ? "Vector2" : "Vector3"; }
    std::string literal(const Vec3& value) const {
        const auto parts = [&](std::string_view x, std::string_view y, std::string_view z) {
            return concat(x, literal(value.x), ", ", y, literal(value.y),
                          flat_ ? "" : concat(", ", z, literal(value.z)));
        };
        const std::string all = parts("", "", "");
        switch (dialect_) {
        case Dialect::CSharp: return concat("new ", vectorType(), "(", all, ")");
        case Dialect::GdScript: return concat(vectorType(), "(", all, ")");
        case Dialect::JavaScript: return concat("{ ", parts("x: ", "y: ", "z: "), " }");
        case Dialect::Cpp: break;
        }
        return unreal_ ? concat("FVector(", all, ")") : concat("{", all, "}");
    }
    std::string literal(double value) const {
        std::string digits = roundedNumber(value, 6);
        if (digits.find_first_of(".e") == std::string::npos && dialect_ != Dialect::JavaScript)
            digits += ".0";
        return dialect_ == Dialect::CSharp || dialect_ == Dialect::Cpp ? digits + "f" : digits;
    }
    void declare(std::string_view type, std::string_view name, std::string_view value) {
        text += dialect_ == Dialect::GdScript ? concat("var ", name, " := ", value, "\n")
                                              : concat(dialect_ == Dialect::JavaScript ? "const" : type, " ",
                                                       name, " = ", value, ";\n");
    }

    Dialect dialect_;
    bool flat_;
    bool unreal_;
};

} // namespace

bool isFlatForPhysics(const doc::Document& document) {
    return document.plane == doc::Plane::XY || document.physics == PhysicsEngine::Unity2d ||
           document.physics == PhysicsEngine::Box2d || document.physics == PhysicsEngine::Box2d3;
}

std::optional<Engine> axesOfDialect(Dialect dialect, const doc::Document& document) {
    const bool sideOn = document.plane == doc::Plane::XY;
    const Engine godot = isFlatForPhysics(document) ? Engine::Screen : Engine::Godot;
    switch (dialect) {
    case Dialect::CSharp: return document.physics == PhysicsEngine::Godot ? godot : Engine::Unity;
    case Dialect::GdScript: return godot;
    case Dialect::JavaScript: return sideOn && doc::isInPixels(document) ? Engine::Screen : Engine::Three;
    case Dialect::Cpp: break;
    }
    return document.physics == PhysicsEngine::Unreal ? std::optional(Engine::Unreal) : std::nullopt;
}

std::string launchSnippet(Dialect dialect, const PhysicsLaunch& launch, const doc::Document& document) {
    const std::optional<Engine> engine = axesOfDialect(dialect, document);
    const Axes axes = engine ? Axes(document, *engine) : Axes();
    const SteppedFlight& body = launch.stepped;
    const bool flat = isFlatForPhysics(document) && engine != Engine::Unreal;
    // A 2D engine sees a top-down document from above, where nothing falls.
    const bool fromAbove = flat && document.plane == doc::Plane::XZ;
    const double screenUp = engine == Engine::Screen ? -1 : 1;
    const auto converted = [&](const Vec3& value) {
        return fromAbove ? Vec3(value.x, screenUp * glm::dot(value, doc::screenUp(document)), 0)
                         : axes.offset(value);
    };
    const bool steps = body.engine != PhysicsEngine::None && body.engine != PhysicsEngine::Unreal;
    Declarations code(dialect, flat, engine == Engine::Unreal);
    code.comment(concat(doc::choiceOf(body.engine).label,
                        steps ? concat(", in steps of ", roundedNumber(body.step, 6), " s") : "",
                        ". Axes: ", engine ? infoOf(*engine).label : "the document's", "."));
    code.comment(concat("Give the body this velocity, downward gravity and linear damping",
                        body.engine == PhysicsEngine::Godot ? ", with the damp mode Replace." : "."));
    code.vector("from", converted(launch.designed.from));
    code.vector("to", converted(launch.lastHop().designed.to));
    code.vector("velocity", converted(body.velocity));
    code.number("gravity", fromAbove ? 0 : axes.length(body.gravity));
    code.number("damping", body.damping);
    code.number("duration", launch.wholeDuration());
    if (launch.rebounds.empty()) return code.text;

    std::vector<double> times;
    std::vector<Vec3> places;
    std::vector<Vec3> velocities;
    for (const PhysicsLaunch& hop : launch.rebounds) {
        times.push_back(hop.start);
        places.push_back(converted(hop.designed.from));
        velocities.push_back(converted(hop.stepped.velocity));
    }
    const bool snakeCase = dialect == Dialect::GdScript;
    code.comment("At each of these times, put it on that place and give it that velocity.");
    code.list(snakeCase ? "bounce_times" : "bounceTimes", times);
    code.list(snakeCase ? "bounce_places" : "bouncePlaces", places);
    code.list(snakeCase ? "bounce_velocities" : "bounceVelocities", velocities);
    return code.text;
}

} // namespace arcline::exchange
