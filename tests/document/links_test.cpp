#include "document/fields/links.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "document/model/dependencies.hpp"
#include "support/support.hpp"

#include <set>

namespace arcline::test {
namespace {

doc::Document linkedDocument(std::string_view text) {
    Expected<doc::Reading> reading = doc::read(text);
    REQUIRE_MESSAGE(static_cast<bool>(reading), reading.error().message.english());
    return std::move(reading->document);
}

doc::Document withEveryKey() {
    return linkedDocument(contentsOf(sourceFile("tests/document/every_key.json")));
}

// The kinds of link that every_key.json lacks.
doc::Document withOtherLinks() {
    return linkedDocument(documentText(R"(
        {"name": "a", "type": "path", "points": [[0, 0, 0], [1, 0, 0]]},
        {"name": "b", "type": "path", "points": [[0, 0, 0]], "start": {"track": "a"}, "facing": {"track": "a"}},
        {"name": "shot", "type": "launch", "from": [0, 1, 0], "facing": {"track": "b"}},
        {"name": "eye", "type": "camera", "targets": ["b", "a"]},
        {"name": "dog", "type": "agent", "behaviours": [{"type": "seek", "target": {"track": "b"}},
                                                        {"type": "follow", "track": "a"}]},
        {"name": "echo", "type": "feed", "source": {"track": "dog"}})"));
}

template <class Owner>
std::string linkedNames(const doc::Document& document, const Owner& owner) {
    std::string names;
    doc::forEachLink(owner, [&](doc::Id other) { names += document.find(other)->name + ";"; });
    return names;
}

} // namespace

static_assert(!doc::canHoldLinks<std::vector<doc::Point>>(), "every drag would walk all points");

TEST_CASE("forEachLink finds each link that is set, in the file's order") {
    const doc::Document every = withEveryKey();
    CHECK(linkedNames(every, *every.find("巡逻")) == "");
    CHECK(linkedNames(every, *every.find("shell")) == "巡逻;巡逻;");
    CHECK(linkedNames(every, *every.find("bomb")) == "巡逻;");
    CHECK(linkedNames(every, *every.find("drone")) == "bomb;巡逻;");
    CHECK(linkedNames(every, every.scenery) == "bomb;");

    const doc::Document others = withOtherLinks();
    CHECK(linkedNames(others, *others.find("b")) == "a;a;");
    CHECK(linkedNames(others, *others.find("shot")) == "b;");
    CHECK(linkedNames(others, *others.find("eye")) == "b;a;");
    CHECK(linkedNames(others, *others.find("dog")) == "b;a;");
    CHECK(linkedNames(others, *others.find("echo")) == "dog;");
}

TEST_CASE("a document whose tracks and links all get new ids is saved as before") {
    for (const doc::Document& before : {withEveryKey(), withOtherLinks()}) {
        const auto renumber = [](doc::Id& id) { id = doc::Id{~static_cast<std::uint32_t>(id)}; };
        doc::Document after = before;
        for (const auto& old : before.tracks) {
            doc::Track& track = after.edit(old->id);
            renumber(track.id);
            doc::forEachLink(track, renumber);
        }
        doc::forEachLink(after.scenery, renumber);
        CHECK(doc::write(after) == doc::write(before));
    }
}

TEST_CASE("a track is solved after just the tracks that it links to") {
    for (const doc::Document& document : {withEveryKey(), withOtherLinks()}) {
        const doc::Dependencies dependencies(document);
        std::set<std::pair<doc::Id, doc::Id>> needed;
        std::set<std::pair<doc::Id, doc::Id>> linked;
        for (const doc::Task& task : dependencies.order()) {
            const doc::Track& track = *document.tracks[task.track];
            doc::forEachLink(track, [&](doc::Id other) { linked.emplace(track.id, other); });
            for (const doc::Task& other : dependencies.needs(task)) {
                if (other.track != task.track) needed.emplace(track.id, document.tracks[other.track]->id);
            }
        }
        CHECK_FALSE(linked.empty());
        CHECK((needed == linked));
    }
}

} // namespace arcline::test
