// What an SVG file draws, as centre lines in its own user units. NanoSVG is not used: it keeps floats, and
// knows neither `use` nor nested viewports.
#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/scan.hpp"
#include "import/svg/svg_motion.hpp"
#include "import/svg/svg_shapes.hpp"
#include "import/svg/svg_values.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

namespace arcline::importer {
namespace {

using Element = pugi::xml_node;

std::string_view attribute(Element element, const char* name) {
    return element.attribute(name).value();
}

// The id that its `href` names in this file, or else empty.
std::string_view linkOf(Element element) {
    std::string_view link;
    for (const pugi::xml_attribute each : element.attributes()) {
        if (std::string_view(each.name()).ends_with("href")) link = trimmed(each.value());
    }
    return take(link, "#") ? link : std::string_view();
}

// What an element takes from those around it.
struct Context {
    Vec2 viewport{100};
    std::string_view name{};
    bool visible = true;
    double strokeWidth = 1;
    bool stroked = false;
    const Style* user = nullptr; // The `use` that shows this very element.
};

// Placed from the inside out, since a transform may depend on the box of what it moves.
struct Drawn {
    enum class Kind { Shape, Unseen, Motion } kind;
    std::string_view name;
    doc::Path path;
    double margin = 0; // Half the width of its stroke.
    double start = 0;
    Placement placement{1};
};

ViewBox boxAround(std::span<const Drawn> items, bool withStrokes) {
    Vec2 low(infinity);
    Vec2 high(-infinity);
    for (const Drawn& item : items) {
        if (item.kind == Drawn::Kind::Motion) continue;
        doc::Path path = item.path;
        place(path, item.placement);
        for (const curves::Cubic& cubic : motion::segmentsOf(path)) {
            for (int axis = 0; axis < 2; ++axis) {
                // The ends, and the derivative's roots in the form that holds for lower degrees too.
                const double b = cubic.b[axis], c = cubic.c[axis], d = cubic.d[axis];
                const double q = -c - std::copysign(std::sqrt(std::max(c * c - 3 * b * d, 0.0)), c);
                for (const double u : {0.0, 1.0, q / (3 * d), b / q}) {
                    if (!(u >= 0 && u <= 1)) continue;
                    low[axis] =
                        std::min(low[axis], cubic.position(u)[axis] - (withStrokes ? item.margin : 0));
                    high[axis] =
                        std::max(high[axis], cubic.position(u)[axis] + (withStrokes ? item.margin : 0));
                }
            }
        }
    }
    return low.x <= high.x ? ViewBox{low, high - low} : ViewBox{Vec2(0), Vec2(0)};
}

class SvgReader {
public:
    explicit SvgReader(Job& job) : job_(job), sheet_(job) {}

    void run(Element root) {
        index(root);
        for (const Element animation : animations_) {
            const Element linked = withId(linkOf(animation));
            animationsOf_.emplace(linked ? linked : animation.parent(), animation);
        }
        visit(root, {});
        for (Drawn& item : drawn_) {
            if (item.kind == Drawn::Kind::Unseen) continue;
            place(item.path, yUpwards * item.placement);
            doc::Track& track = job_.add(plainName(item.name), std::move(item.path));
            if (item.start != 0) track.start = doc::Time{item.start};
        }
        if (job_.tracks.empty()) refuse("the file holds no path: it draws no visible path or shape");
        job_.flat = true;
        job_.note("Lengths are the drawing's own units, and y is negated so that it points up.");
    }

private:
    void index(Element element) {
        if (const std::string_view id = attribute(element, "id"); !id.empty()) byId_.emplace(id, element);
        if (localName(element) == "style") sheet_.add(element);
        if (localName(element).starts_with("animate") || localName(element) == "set")
            animations_.push_back(element);
        for (const Element child : element)
            index(child);
    }

    Element withId(std::string_view id) const {
        const auto found = byId_.find(id);
        return found == byId_.end() ? Element() : found->second;
    }

    // Clones of clones multiply, so what they repeat is limited.
    void charge(Element element) {
        job_.checkStop();
        if (clones_ == 0) return;
        spent_ += 32 + std::strlen(element.name());
        for (const pugi::xml_attribute each : element.attributes())
            spent_ += 4 + std::strlen(each.name()) + std::strlen(each.value());
        if (spent_ > 64 * megabyte)
            refuse("the drawing's clones multiply beyond what can be read. Unlink or remove some",
                   job_.lineAt(offsetOf(element)));
    }

    void skip(const Message& reason, Element element) { job_.skipAt(reason, offsetOf(element)); }

    void visit(Element element, Context context) {
        charge(element);
        const std::string_view kind = localName(element);
        const bool viewport = kind == "svg" || (kind == "symbol" && context.user);
        if (!isShape(element) && !viewport && !isOneOf(kind, "g a switch use text image"))
            return skipOther(element);
        const Style style = sheet_.styleOf(element);
        if (style["display"] == "none") return skip("Hidden layers and shapes", element);
        if (open_.size() > deepestNesting)
            refuse(Message("clones are nested more than {0} deep. Unlink some", deepestNesting),
                   job_.lineAt(offsetOf(element)));
        inherit(style, context);
        const std::size_t first = drawn_.size();
        open_.push_back(element);
        const Placement inner = drawContent(style, context, viewport);
        open_.pop_back();
        transformFrom(first, inner);
        const std::string_view box = style["transform-box"];
        const std::optional<Placement> transform = transformOf(
            style, box.empty() || box == "view-box"
                       ? ViewBox{Vec2(0), context.viewport}
                       : boxAround(std::span(drawn_).subspan(first), isOneOf(box, "stroke-box border-box")));
        if (!transform) {
            drawn_.resize(first);
            return skip("Elements whose transform cannot be read", element);
        }
        transformFrom(first, *transform);
        followMotions(style, context, *transform * inner, first);
    }

    void transformFrom(std::size_t first, const Placement& placement) {
        for (std::size_t i = first; i < drawn_.size() && placement != Placement(1); ++i)
            drawn_[i].placement = placement * drawn_[i].placement;
    }

    // Gives the transform from the content's coordinates to the element's own.
    Placement drawContent(const Style& style, Context context, bool isViewport) {
        const Element element = style.element;
        const Placement inner = isViewport ? enterViewport(style, context) : Placement(1);
        context.user = nullptr;
        if (localName(element) == "use") return clone(style, context);
        if (isShape(element))
            addShape(style, context);
        else if (isOneOf(localName(element), "text image"))
            skipOther(element);
        else
            visitChildren(element, context);
        return inner;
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

    void inherit(const Style& style, Context& context) const {
        if (const std::string_view visibility = style["visibility"];
            !visibility.empty() && visibility != "inherit")
            context.visible = visibility == "visible";
        if (!style["stroke"].empty()) context.stroked = style["stroke"] != "none";
        context.strokeWidth =
            parseLength(style["stroke-width"], context.viewport.x).value_or(context.strokeWidth);
        for (const char* key : {"id", "data-name", "inkscape:label"}) {
            if (!open_.empty() && !(context.user && context.user->element.attribute("id")) &&
                !attribute(style.element, key).empty())
                context.name = attribute(style.element, key);
        }
    }

    static std::optional<Placement> transformOf(const Style& style, const ViewBox& box) {
        std::string list;
        for (const char* name : {"translate", "rotate", "scale"}) {
            const std::string_view value = declared(style.declarations, name);
            if (!value.empty() && value != "none") list += concat(name, "(", value, ")");
        }
        list += style["transform"];
        if (list.empty()) return Placement(1);
        const std::optional<Placement> transform = parseTransform(list, box.size);
        const std::optional<Vec2> origin = parseOrigin(style["transform-origin"], box.size);
        if (!transform || !origin) return std::nullopt;
        return shifting(box.corner + *origin) * *transform * shifting(-box.corner - *origin);
    }

    // The outermost is not scaled to its page, so the numbers stay those that the drawing program shows.
    Placement enterViewport(const Style& style, Context& context) const {
        const std::optional<ViewBox> box = ViewBox::parse(attribute(style.element, "viewBox"));
        Vec2 size = pairOf(style, "width", "height", context.viewport, context.viewport);
        if (context.user) size = pairOf(*context.user, "width", "height", context.viewport, size);
        Placement inner = shifting(pairOf(style, "x", "y", context.viewport));
        if (box) inner *= box->fitInto(size, attribute(style.element, "preserveAspectRatio"));
        context.viewport = box ? box->size : size;
        return open_.size() > 1 ? inner : Placement(1);
    }

    Placement clone(const Style& use, Context context) {
        const Element original = withId(linkOf(use.element));
        context.user = &use;
        ++clones_;
        if (!original)
            skip("Clones of something that is not in this file", use.element);
        else if (std::ranges::find(open_, original) != open_.end())
            skip("Clones that contain themselves", use.element);
        else
            visit(original, context);
        --clones_;
        return shifting(pairOf(use, "x", "y", context.viewport));
    }

    static std::string_view nameOf(Element element, const Context& context) {
        return context.name.empty() ? localName(element) : context.name;
    }

    void addShape(const Style& style, const Context& context) {
        const Element element = style.element;
        for (const char* name : {"x", "y", "cx", "cy", "x1", "y1", "x2", "y2"}) {
            if (!style[name].empty() && !parseLength(style[name], 1))
                return skip("Shapes whose position is not a number", element);
        }
        Outline pen(job_);
        const bool whole = drawShape(pen, style, context.viewport);
        if (!context.visible)
            skip("Hidden layers and shapes", element);
        else if (!whole)
            skip("The rest of a path's data, after a fault in it", element);
        else if (pen.paths.empty())
            skip("Shapes with no size", element);
        for (doc::Path& path : pen.paths)
            drawn_.push_back({context.visible ? Drawn::Kind::Shape : Drawn::Kind::Unseen,
                              nameOf(element, context), std::move(path),
                              context.stroked ? context.strokeWidth / 2 : 0});
    }

    // A shape that is named as a route counts without its transform.
    Outline routeWithId(std::string_view id, const Context& context) {
        Outline route(job_);
        if (const Element shape = withId(id); isShape(shape))
            drawShape(route, sheet_.styleOf(shape), context.viewport);
        return route;
    }

    // An element that travels gives its motion in place of its outline. That of a circle or an ellipse is its
    // centre's, and any other its origin's.
    void followMotions(const Style& style, const Context& context, const Placement& transform,
                       std::size_t first) {
        const Element element = style.element;
        const glm::dvec4 centre(pairOf(style, "cx", "cy", context.viewport), 0, 1);
        std::vector<Drawn> motions;
        const auto add = [&](std::vector<Journey> journeys, const Placement& placement) {
            for (Journey& journey : journeys)
                motions.push_back({Drawn::Kind::Motion, nameOf(element, context), std::move(journey.path), 0,
                                   journey.start, placement});
        };
        bool otherwise = false;
        for (auto [entry, end] = animationsOf_.equal_range(element); entry != end; ++entry) {
            const Element animation = entry->second;
            charge(animation);
            otherwise =
                otherwise || (!isTravel(animation) &&
                              isOneOf(attribute(animation, "attributeName"),
                                      "transform d points x y cx cy x1 y1 x2 y2 r rx ry width height"));
            if (!isTravel(animation)) continue;
            const Element mpath =
                animation.find_child([](Element child) { return localName(child) == "mpath"; });
            // A motion goes on top of the transform; a translation goes within it, or replaces it.
            add(followAnimation(job_, animation, routeWithId(linkOf(mpath), context)),
                localName(animation) == "animateMotion"     ? shifting(transform * centre)
                : attribute(animation, "additive") == "sum" ? transform * shifting(centre)
                                                            : shifting(centre));
        }
        const std::string_view offsetPath =
            style["offset-path"].empty() ? declared(style.declarations, "offset") : style["offset-path"];
        if (!offsetPath.empty() && offsetPath != "none") {
            std::string_view id = argumentOf("url", offsetPath).value_or("");
            Outline route = routeWithId(take(id, "#") ? id : "", context);
            route.trace(argumentOf("path", offsetPath).value_or(""));
            otherwise = otherwise || route.paths.empty();
            add(followOffsetPath(job_, style, std::move(route)), shifting(transform * centre));
        } else {
            otherwise = otherwise || !style["animation"].empty() || !style["animation-name"].empty();
        }
        if (otherwise) skip("Animations that are not a motion along a path", element);
        if (motions.empty()) return;
        if (drawn_.size() > first) skip("The outlines and inner motions of things that travel", element);
        drawn_.resize(first);
        std::ranges::move(motions, std::back_inserter(drawn_));
    }

    Job& job_;
    StyleSheet sheet_;
    std::vector<Drawn> drawn_;
    std::size_t spent_ = 0; // Roughly the bytes that clones stand for.
    int clones_ = 0;        // How many are being followed.
    std::vector<Element> open_;
    std::unordered_map<std::string_view, Element> byId_;
    std::vector<Element> animations_;
    std::multimap<Element, Element> animationsOf_;
};

} // namespace

void readSvg(Job& job) {
    pugi::xml_document storage;
    SvgReader(job).run(parseXml(job, storage, "svg"));
}

} // namespace arcline::importer
