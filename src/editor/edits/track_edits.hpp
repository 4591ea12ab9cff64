// Changes to whole tracks and obstacles, and to the references between them.
#pragma once

#include "document/model/palette.hpp"
#include "editor/session/session.hpp"

namespace arcline::editor {

/// `wish`, or "wish 2" and so on if that is taken.
std::string firstFree(std::string_view wish, const std::function<bool(std::string_view)>& taken);
/// The same among tracks and obstacles.
std::string freeName(const doc::Document& document, std::string_view wish);
/// The same among a track's markers.
std::string freeMarkerName(const motion::Motion& motion, std::string_view wish);

using doc::colorOf;
/// Takes tracks out of the list, and does nothing about links to them. Those that had their colour by their
/// place keep it as their own.
void eraseTracks(doc::Document& document, const std::vector<Id>& gone);

/// Gives it a free name and the least used colour.
Id addTrack(doc::Document& document, doc::Track track);
/// Gives the copies, which are added last. References among the copied tracks lead to the copies.
std::vector<Id> duplicate(doc::Document& document, const std::vector<Id>& items);
/// Instances go with their source, and cameras with their last target. Whatever else referred to a removed
/// track keeps its time or place as a number.
void remove(doc::Document& document, const SolvedScene& scene, std::vector<Id> items);
/// False, with the reason in the session, if the name is empty or taken.
bool rename(Session& session, Id item, std::string_view name);

/// Places a track in time by its start, or by its end.
void setAnchor(doc::Track& track, bool byEnd, doc::Time time);
/// What the marker is called that attaching a launch adds to the other track.
std::string ownMarkerName(std::string_view launch, bool atImpact);
/// That marker's index on the track that the launch is timed by, unless the designer has renamed it or given
/// it data. Until then it is renamed and removed with the launch.
std::optional<std::size_t> findOwnMarker(const doc::Document& document, const doc::Track& launch);
/// A marker at a scene time: on a path at the point reached then, so that it stays there when the timing
/// changes.
doc::Marker markerAt(const motion::Motion& motion, double sceneTime, std::string name);
/// Moves a marker to where the track is at a scene time, keeping its kind and offset.
void moveMarker(doc::Marker& marker, const motion::Motion& motion, double sceneTime);
void renameMarker(doc::Document& document, Id track, std::size_t index, const std::string& name);
/// Tracks that start or end at it keep their time as a number.
void removeMarker(doc::Document& document, const SolvedScene& scene, Id track, std::size_t index);

/// What waits for a track's marker or step takes its new name, or else keeps the time that it has in `scene`.
void followMarkerName(doc::Document& document, Id track, const std::string& before, const std::string& name);
void letGoOfMarker(doc::Document& document, const SolvedScene& scene, Id track, const std::string& name);

/// If it has any, the track is nothing once all of these are gone.
std::vector<Id> sourcesOf(const doc::Track& track);

} // namespace arcline::editor
