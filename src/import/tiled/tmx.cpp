#include "import/tiled/tmx.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/scan.hpp"
#include "import/xml.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

// parseXml has limited the depth.
class TmxConverter {
public:
    explicit TmxConverter(Job& job) : job_(job) {}

    Json layer(pugi::xml_node element) {
        Json json = attributesOf(element);
        Json layers = Json::array();
        Json objects = Json::array();
        Json chunks = Json::array();
        for (const pugi::xml_node child : element) {
            const std::string_view kind = child.name();
            if (kind == "object") objects.push(object(child));
            if (kind == "image") json.add("image", textOf(child.attribute("source").value()));
            if (kind == "data") {
                for (const pugi::xml_node chunk : child.children("chunk"))
                    chunks.push(attributesOf(chunk));
            }
            if (!isOneOf(kind, "layer objectgroup imagelayer group")) continue;
            layers.push(layer(child))
                .items.back()
                .add("type", Json::of(kind == "layer" ? "tilelayer" : kind));
        }
        json.add("layers", std::move(layers)).add("objects", std::move(objects));
        json.add("chunks", std::move(chunks));
        return json;
    }

    Json object(pugi::xml_node element) {
        job_.checkStop();
        Json json = attributesOf(element);
        for (const pugi::xml_node child : element) {
            const std::string_view kind = child.name();
            if (kind == "polyline" || kind == "polygon")
                json.add(kind, points(child));
            else if (kind == "properties")
                json.add(kind, properties(child));
            else if (isOneOf(kind, "ellipse point text capsule"))
                json.add(kind, Json::boolean(true));
        }
        return json;
    }

private:
    // Elements come in the order of the text, so each line is counted once.
    int lineOf(pugi::xml_node element) {
        const std::size_t offset = std::clamp(offsetOf(element), counted_, job_.text.size());
        line_ += static_cast<int>(std::ranges::count(job_.text.substr(counted_, offset - counted_), '\n'));
        counted_ = offset;
        return line_;
    }

    // A character reference can spell what is no character.
    Json textOf(std::string_view text) const {
        Json json = Json::of(isUtf8(text) ? std::string(text) : printable(text, text.size()));
        json.line = line_;
        return json;
    }

    Json attributesOf(pugi::xml_node element) {
        Json json = Json::object();
        json.line = lineOf(element);
        for (const pugi::xml_attribute attribute : element.attributes())
            json.add(attribute.name(), textOf(attribute.value()));
        return json;
    }

    Json points(pugi::xml_node shape) {
        Json list = Json::array();
        lineOf(shape);
        std::string_view rest = shape.attribute("points").value();
        for (std::string_view pair; !(pair = takeWord(rest)).empty();) {
            if (std::ranges::count(pair, ',') != 1 || pair.starts_with(',') || pair.ends_with(','))
                refuse(Message("{0} is not a point such as 5,-2", excerpt(pair)), line_);
            job_.countPoints();
            Json point = Json::object();
            point.add("x", textOf(takeUntil(pair, ',')));
            point.add("y", textOf(pair));
            list.push(std::move(point));
        }
        return list;
    }

    Json properties(pugi::xml_node parent) {
        Json list = Json::array();
        for (const pugi::xml_node child : parent) {
            if (child.type() != pugi::node_element) continue;
            Json property = attributesOf(child);
            if (const pugi::xml_node members = child.child("properties"); !property["value"].present())
                property.add("value", isOneOf(property["type"].text, "class list")
                                          ? properties(members ? members : child)
                                          : textOf(child.text().get()));
            list.push(std::move(property));
        }
        return list;
    }

    Job& job_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

} // namespace

Json parseTiled(Job& job, std::string_view top) {
    if (!trimmed(job.text).starts_with('<')) return job.takeJson();
    pugi::xml_document storage;
    const pugi::xml_node root = parseXml(job, storage, top);
    TmxConverter converter(job);
    Json json = top == "map" ? converter.layer(root) : Json::object();
    if (const pugi::xml_node object = root.child("object")) json.add("object", converter.object(object));
    job.report.points = 0; // They count again as they become tracks.
    return json;
}

} // namespace arcline::importer
