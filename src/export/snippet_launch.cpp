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
        const auto parts = [&](std::string_view x, std::string_view y, std::string_view z) {
            return concat(x, literal(value.x), ", ", y, literal(value.y),
                          flat_ ? "" : concat(", ", z, literal(value.z)));
        };
        const std::string_view type = flat_ ? "Vector2" : "Vector3";
        const std::string list = parts("", "", "");
        switch (dialect_) {
        case Dialect::CSharp: return declare(type, name, concat("new ", type, "(", list, ")"));
        case Dialect::GdScript: return declare(type, name, concat(type, "(", list, ")"));
        case Dialect::JavaScript: return declare(type, name, concat("{ ", parts("x: ", "y: ", "z: "), " }"));
        case Dialect::Cpp: break;
        }
        if (unreal_) return declare("const FVector", name, concat("FVector(", list, ")"));
        declare("const float", concat(name, "[]"), concat("{", list, "}"));
    }

    std::string text;

private:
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

std::optional<Engine> axesOfDialect(Dialect dialect, const doc::Document& document) {
    const bool sideOn = document.plane == doc::Plane::XY;
    const Engine godot = sideOn ? Engine::Screen : Engine::Godot;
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
    const bool flat = document.plane == doc::Plane::XY && engine != Engine::Unreal;
    const bool steps = body.engine != PhysicsEngine::None && body.engine != PhysicsEngine::Unreal;
    Declarations code(dialect, flat, engine == Engine::Unreal);
    code.comment(concat(doc::choiceOf(body.engine).label,
                        steps ? concat(", in steps of ", roundedNumber(body.step, 6), " s") : "",
                        ". Axes: ", engine ? infoOf(*engine).label : "the document's", "."));
    code.comment(concat("Give the body this velocity, downward gravity and linear damping",
                        body.engine == PhysicsEngine::Godot ? ", with the damp mode Replace." : "."));
    code.vector("from", axes.point(launch.designed.from));
    code.vector("to", axes.point(launch.designed.to));
    code.vector("velocity", axes.offset(body.velocity));
    code.number("gravity", axes.length(body.gravity));
    code.number("damping", body.damping);
    code.number("duration", launch.designed.duration);
    return code.text;
}

} // namespace arcline::exchange
