// What an SVG file draws, as centre lines in its own user units. NanoSVG is not used: it keeps floats, and
// knows neither `use` nor nested viewports.
#include "document/limits.hpp"
#include "document/text.hpp"
#include "exchange/import/outline.hpp"
#include "exchange/import/scan.hpp"
#include "exchange/import/svg_values.hpp"
#include "exchange/import/xml.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <unordered_set>

namespace arcline::importer {
namespace {

using Element = pugi::xml_node;

std::string_view attribute(Element element, const char* name) {
    return element.attribute(name).value();
}

// The style wins over the attribute.
std::string_view property(Element element, const char* name) {
    const std::string_view styled = declared(attribute(element, "style"), name);
    return styled.empty() ? trimmed(attribute(element, name)) : styled;
}

// What an element takes from those around it.
struct Context {
    Placement placement = yUpwards;
    Vec2 viewport{100};
    std::string_view name{};
    bool visible = true;
    Element user{}; // The `use` that shows this very element.
};

class SvgReader {
public:
    explicit SvgReader(Job& job) : job_(job) {}

    void run(Element root) {
        index(root);
        visit(root, {});
        if (job_.tracks.empty()) refuse("the file holds no path: it draws no visible path or shape");
        job_.flat = true;
        job_.note("Lengths are the drawing's own units, and y is negated so that it points up.");
    }

private:
    void index(Element element) {
        if (const std::string_view id = attribute(element, "id"); !id.empty()) byId_.emplace(id, element);
        // Illustrator hides layers with a class.
        for (std::string_view sheet = localName(element) == "style" ? element.child_value() : "";
             !sheet.empty();) {
            std::string_view selectors = takeUntil(sheet, '{');
            if (declared(takeUntil(sheet, '}'), "display") != "none") continue;
            while (!selectors.empty())
                hiddenBy_.emplace(trimmed(takeUntil(selectors, ',')));
        }
        for (const Element child : element)
            index(child);
    }

    bool isDisplayed(Element element) const {
        if (const std::string_view display = property(element, "display");
            !display.empty() || hiddenBy_.empty())
            return display != "none";
        for (std::string_view classes = attribute(element, "class"); !classes.empty();) {
            if (hiddenBy_.contains(concat(".", takeWord(classes)))) return false;
        }
        return !hiddenBy_.contains(concat("#", attribute(element, "id")));
    }

    // Clones of clones multiply, so what they repeat is limited.
    void charge(Element element) {
        job_.checkStop();
        if (clones_ == 0) return;
        spent_ += 32 + std::strlen(element.name());
        for (const pugi::xml_attribute each : element.attributes())
            spent_ += 4 + std::strlen(each.name()) + std::strlen(each.value());
        if (spent_ > 64 * doc::megabyte)
            refuse("the drawing's clones multiply beyond what can be read. Unlink or remove some",
                   job_.lineAt(offsetOf(element)));
    }

    void skip(std::string_view reason, Element element) { job_.skipAt(reason, offsetOf(element)); }

    void visit(Element element, Context context) {
        charge(element);
        const std::string_view kind = localName(element);
        const bool shape = isOneOf(kind, "path rect circle ellipse line polyline polygon");
        const bool viewport = kind == "svg" || (kind == "symbol" && context.user);
        if (!shape && !viewport && !isOneOf(kind, "g a switch use")) return skipOther(element);
        if (!isDisplayed(element)) return skip("Hidden layers and shapes", element);
        if (open_.size() > doc::deepestNesting)
            refuse(concat("clones are nested more than ", doc::deepestNesting, " deep. Unlink some"),
                   job_.lineAt(offsetOf(element)));
        if (!inherit(element, context)) return skip("Elements whose transform cannot be read", element);
        if (viewport) enterViewport(element, context);
        context.user = {};
        open_.push_back(element);
        if (shape)
            addShape(element, context);
        else if (kind == "use")
            clone(element, context);
        else
            visitChildren(element, context);
        open_.pop_back();
    }

    void skipOther(Element element) {
        const std::string_view kind = localName(element);
        if (isOneOf(kind, "text flowRoot"))
            skip("Text, which must be converted to paths first", element);
        else if (isOneOf(kind, "image foreignObject"))
            skip("Images and other embedded content", element);
        else if (isOneOf(kind, "defs symbol clipPath mask marker pattern") && element.first_child() &&
                 clones_ == 0)
            skip("Definitions, which count only where the drawing uses a clone of them", element);
    }

    void visitChildren(Element parent, const Context& context) {
        const bool chooses = localName(parent) == "switch";
        for (const Element child : parent) {
            if (chooses && (child.type() != pugi::node_element || child.attribute("requiredExtensions") ||
                            isOneOf(localName(child), "foreignObject title desc"))) {
                charge(child);
                continue;
            }
            visit(child, context);
            if (chooses) return;
        }
    }

    bool inherit(Element element, Context& context) {
        if (const std::string_view visibility = property(element, "visibility");
            !visibility.empty() && visibility != "inherit")
            context.visible = visibility == "visible";
        for (const char* key : {"id", "data-name", "inkscape:label"}) {
            if (!open_.empty() && !(context.user && context.user.attribute("id")) &&
                !attribute(element, key).empty())
                context.name = attribute(element, key);
        }
        const std::string_view list = property(element, "transform");
        if (list.empty()) return true;
        const std::optional<Placement> transform = parseTransform(list);
        std::string_view words = property(element, "transform-origin");
        Vec2 origin(0);
        for (int axis = 0; axis < 2 && !property(element, "transform-origin").empty(); ++axis) {
            const std::string_view word = takeWord(words);
            const std::string_view sides = axis == 0 ? "left right" : "top bottom";
            const auto length = parseLength(word.empty() || word == "center" ? "50%"
                                            : !isOneOf(word, sides)          ? word
                                            : sides.starts_with(word)        ? "0"
                                                                             : "100%",
                                            context.viewport[axis]);
            if (!length || !isOneOf(property(element, "transform-box"), " view-box")) return false;
            origin[axis] = *length;
        }
        if (transform) context.placement *= shifting(origin) * *transform * shifting(-origin);
        return transform.has_value();
    }

    static std::optional<double> length(Element element, const char* name, double whole) {
        return parseLength(attribute(element, name), whole);
    }
    static Vec2 pair(Element element, const char* x, const char* y, const Context& context,
                     const Vec2& usual = Vec2(0)) {
        return {length(element, x, context.viewport.x).value_or(usual.x),
                length(element, y, context.viewport.y).value_or(usual.y)};
    }

    // The outermost is not scaled to its page, so the numbers stay those that the drawing program shows.
    void enterViewport(Element element, Context& context) {
        const std::optional<ViewBox> box = ViewBox::parse(attribute(element, "viewBox"));
        const Vec2 size = pair(context.user, "width", "height", context,
                               pair(element, "width", "height", context, context.viewport));
        if (!open_.empty()) {
            context.placement *= shifting(pair(element, "x", "y", context));
            if (box) context.placement *= box->fitInto(size, attribute(element, "preserveAspectRatio"));
        }
        context.viewport = box ? box->size : size;
    }

    void clone(Element use, Context context) {
        std::string_view link;
        for (const pugi::xml_attribute each : use.attributes()) {
            if (std::string_view(each.name()).ends_with("href")) link = trimmed(each.value());
        }
        const auto found = take(link, "#") ? byId_.find(link) : byId_.end();
        if (found == byId_.end()) return skip("Clones of something that is not in this file", use);
        if (std::ranges::find(open_, found->second) != open_.end())
            return skip("Clones that contain themselves", use);
        context.placement *= shifting(pair(use, "x", "y", context));
        context.user = use;
        ++clones_;
        visit(found->second, context);
        --clones_;
    }

    // A missing radius is the same as the other.
    static Vec2 radiiOf(Element element, const Context& context) {
        const Vec2 given = pair(element, "rx", "ry", context, Vec2(-1));
        return glm::max(Vec2(given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y), 0.0);
    }

    // Each shape starts and turns as SVG 2 defines its equivalent path.
    static void drawEllipse(Outline& pen, const Vec2& centre, const Vec2& radii) {
        if (!(radii.x > 0 && radii.y > 0)) return;
        pen.moveTo(centre + Vec2(radii.x, 0));
        for (const Vec2& side : {Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1), Vec2(1, 0)})
            pen.arcTo(radii, 0, false, true, centre + radii * side);
        pen.close();
    }

    static void drawRectangle(Outline& pen, const Vec2& low, const Vec2& size, Vec2 radii) {
        if (!(size.x > 0 && size.y > 0)) return;
        radii = radii.x > 0 && radii.y > 0 ? glm::min(radii, size / 2.0) : Vec2(0);
        const auto at = [&](const Vec2& corner, const Vec2& way) {
            return low + (corner * size + way * radii);
        };
        pen.moveTo(at({0, 0}, {1, 0}));
        Vec2 way(1, 0);
        for (const Vec2& corner : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)}) {
            pen.lineTo(at(corner, -way));
            way = {-way.y, way.x};
            pen.arcTo(radii, 0, false, true, at(corner, way));
        }
        pen.close();
    }

    static bool drawPolygon(Outline& pen, std::string_view list, bool closed) {
        bool whole = true;
        for (bool first = true; const std::optional<double> x = takeListed(list); first = false) {
            const std::optional<double> y = takeListed(list);
            whole = y.has_value();
            if (y) (pen.*(first ? &Outline::moveTo : &Outline::lineTo))({*x, *y});
        }
        if (closed) pen.close();
        return whole && list.empty();
    }

    static bool draw(Outline& pen, Element element, const Context& context) {
        const std::string_view kind = localName(element);
        if (kind == "path") return pen.trace(attribute(element, "d"));
        if (kind.starts_with("poly"))
            return drawPolygon(pen, attribute(element, "points"), kind == "polygon");
        if (kind == "line") {
            pen.moveTo(pair(element, "x1", "y1", context));
            pen.lineTo(pair(element, "x2", "y2", context));
        } else if (kind == "rect") {
            drawRectangle(pen, pair(element, "x", "y", context), pair(element, "width", "height", context),
                          radiiOf(element, context));
        } else {
            const double radius =
                length(element, "r", glm::length(context.viewport) / std::sqrt(2.0)).value_or(0);
            drawEllipse(pen, pair(element, "cx", "cy", context),
                        kind == "circle" ? Vec2(radius) : radiiOf(element, context));
        }
        return true;
    }

    void addShape(Element element, const Context& context) {
        if (!context.visible) return skip("Hidden layers and shapes", element);
        for (const char* name : {"x", "y", "cx", "cy", "x1", "y1", "x2", "y2"}) {
            if (!attribute(element, name).empty() && !length(element, name, 1))
                return skip("Shapes whose position is not a number", element);
        }
        Outline pen(job_);
        if (!draw(pen, element, context))
            skip("The rest of a path's data, after a fault in it", element);
        else if (pen.paths.empty())
            skip("Shapes with no size", element);
        for (doc::Path& path : pen.paths) {
            place(path, context.placement);
            job_.add(plainName(context.name.empty() ? localName(element) : context.name), std::move(path));
        }
    }

    Job& job_;
    std::size_t spent_ = 0; // Roughly the bytes that clones stand for.
    int clones_ = 0;        // How many are being followed.
    std::vector<Element> open_;
    std::unordered_map<std::string_view, Element> byId_;
    std::unordered_set<std::string> hiddenBy_; // Selectors.
};

} // namespace

void readSvg(Job& job) {
    pugi::xml_document storage;
    SvgReader(job).run(parseXml(job, storage, "svg"));
}

} // namespace arcline::importer
