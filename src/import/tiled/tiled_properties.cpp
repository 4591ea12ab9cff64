#include "import/tiled/tiled_properties.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"

#include <unordered_map>

namespace arcline::importer {
namespace {

class PropertyBag {
public:
    Json data = Json::object();

    // A list of {name, type, value}. Before Tiled 1.2, and in a class in JSON, they are an object's members.
    void add(const Json& properties, const Json& types = {}) {
        std::unordered_map<std::string_view, std::string_view> typeOf;
        for (const Json& type : types.items)
            typeOf.emplace(type.key, type.text);
        for (const Json& property : properties.items) {
            if (properties.is(Json::Kind::Array))
                set(property["name"].text, typed(property["value"], property["type"].text));
            else
                set(property.key, typed(property, typeOf[property.key]));
        }
    }

private:
    static Json typed(const Json& value, std::string_view type) {
        if (type == "class" || value.is(Json::Kind::Object)) {
            PropertyBag members;
            members.add(value);
            return std::move(members.data);
        }
        if (type == "list" || value.is(Json::Kind::Array)) {
            Json list = Json::array();
            for (const Json& item : value.items)
                list.push(item["value"].present() ? typed(item["value"], item["type"].text)
                                                  : typed(item, {}));
            return list;
        }
        if (value.present() && !value.is(Json::Kind::String)) return value;
        if (type == "bool") return Json::boolean(value.text == "true" || value.text == "1");
        const std::optional<double> number = value.text.empty() ? 0.0 : parseNumber(value.text);
        return number && isOneOf(type, "int float object") ? Json::of(*number) : Json::of(value.text);
    }

    void set(const std::string& name, Json value) {
        const auto [place, isNew] = places_.try_emplace(name, data.items.size());
        if (isNew) data.items.emplace_back();
        value.key = name;
        data.items[place->second] = std::move(value);
    }

    std::unordered_map<std::string, std::size_t> places_;
};

} // namespace

Json dataOfObjects(std::span<const Json* const> objects) {
    PropertyBag bag;
    for (const Json* object : objects)
        bag.add((*object)["properties"], (*object)["propertytypes"]);
    return std::move(bag.data);
}

} // namespace arcline::importer
