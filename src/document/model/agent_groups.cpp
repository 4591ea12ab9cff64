#include "document/model/agent_groups.hpp"

#include <algorithm>
#include <map>

namespace arcline::doc {
namespace {

using Graph = std::vector<std::vector<std::size_t>>;

bool isStepping(const Document& document, const Task& task) {
    return task.stage >= Stage::Position && document.tracks[task.track]->as<Agent>();
}

std::size_t positionOf(std::size_t track) {
    return Task{track, Stage::Position}.number();
}

// Appends the nodes that `root` reaches and that are not yet seen, each after those that it leads to.
void search(const Graph& graph, std::size_t root, std::vector<bool>& seen, std::vector<std::size_t>& found) {
    if (seen[root]) return;
    seen[root] = true;
    std::vector<std::pair<std::size_t, std::size_t>> stack{{root, 0}};
    while (!stack.empty()) {
        auto& [node, edge] = stack.back();
        if (edge == graph[node].size()) {
            found.push_back(node);
            stack.pop_back();
        } else if (const std::size_t next = graph[node][edge++]; !seen[next]) {
            seen[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

// Kosaraju's algorithm: the sets of `nodes` that all reach each other, each ascending.
Graph stronglyConnected(const Graph& graph, const std::vector<std::size_t>& nodes) {
    Graph reversed(graph.size());
    std::vector<bool> seen(graph.size());
    std::vector<std::size_t> finished;
    for (const std::size_t node : nodes) {
        search(graph, node, seen, finished);
        for (const std::size_t next : graph[node])
            reversed[next].push_back(node);
    }
    seen.assign(graph.size(), false);
    Graph sets;
    for (auto node = finished.rbegin(); node != finished.rend(); ++node) {
        if (seen[*node]) continue;
        search(reversed, *node, seen, sets.emplace_back());
        std::ranges::sort(sets.back());
    }
    return sets;
}

// All that separate in one round read each other, so the first of them reads the other agents for them all.
void linkSeparating(const Document& document, const std::vector<std::size_t>& agents,
                    const std::vector<std::size_t>& rounds, Needs& needs) {
    std::map<std::size_t, std::size_t> firsts;
    for (const std::size_t agent : agents) {
        if (!separates(*document.tracks[agent])) continue;
        const auto [first, isFirst] = firsts.try_emplace(rounds[agent], agent);
        needs[positionOf(agent)].push_back({first->second, Stage::Position});
        if (!isFirst) continue;
        for (const std::size_t other : agents) {
            if (rounds[other] <= rounds[agent]) needs[positionOf(agent)].push_back({other, Stage::Position});
        }
    }
}

} // namespace

bool separates(const Track& track) {
    const Agent* agent = track.as<Agent>();
    return agent && std::ranges::any_of(agent->behaviours, [](const Behaviour& behaviour) {
               return behaviour.enabled && behaviour.type == Steering::Separate;
           });
}

std::vector<std::vector<std::size_t>> groupAgents(const Document& document,
                                                  const std::vector<std::size_t>& rounds, Needs& needs) {
    std::vector<std::size_t> agents;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        if (document.tracks[i]->as<Agent>()) agents.push_back(i);
    }
    if (!rounds.empty()) linkSeparating(document, agents, rounds, needs);
    Graph reads(document.tracks.size());
    for (const std::size_t agent : agents) {
        for (const Task& needed : needs[positionOf(agent)]) {
            if (isStepping(document, needed)) reads[agent].push_back(needed.track);
        }
    }

    Graph groups(document.tracks.size());
    for (std::vector<std::size_t>& members : stronglyConnected(reads, agents)) {
        const std::size_t leader = members.front();
        std::vector<Task> outside;
        for (const std::size_t member : members) {
            for (const Task& needed : needs[positionOf(member)]) {
                if (!isStepping(document, needed) || !std::ranges::binary_search(members, needed.track))
                    outside.push_back(needed);
            }
            needs[positionOf(member)] = {{member, Stage::Timing}, {leader, Stage::Position}};
        }
        needs[positionOf(leader)] = std::move(outside);
        groups[leader] = std::move(members);
    }
    return groups;
}

std::vector<std::size_t> roundsOf(const Document& document, const std::vector<Task>& order,
                                  const Needs& needs) {
    std::vector<std::size_t> ofTask(needs.size());
    std::vector<std::size_t> rounds(document.tracks.size());
    for (const Task& task : order) {
        std::size_t& round = ofTask[task.number()];
        for (const Task& needed : needs[task.number()]) {
            const bool waits = isStepping(document, needed) && !isStepping(document, task);
            round = std::max(round, ofTask[needed.number()] + (waits ? 1 : 0));
        }
        if (task.stage == Stage::Position) rounds[task.track] = round;
    }
    return rounds;
}

} // namespace arcline::doc
