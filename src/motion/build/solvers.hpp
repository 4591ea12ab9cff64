// Each type's part of the build, defined in that type's folder. It is called for Timing, Position and
// Rotation in turn, each once all that `addLinks` named for it is done. It sets the draft's trajectory (or,
// at Timing, its `earlyTiming`) and its poser, or fails it.
#pragma once

#include "motion/build/drafts.hpp"

namespace arcline::motion {

void solve(const doc::Path& path, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Launch& launch, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Instance& instance, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Camera& camera, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Agent& agent, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Feed& feed, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Anchor& anchor, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Missile& missile, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Emitter& emitter, doc::Stage stage, Draft& draft, Drafts& drafts);
void solve(const doc::Sequence& sequence, doc::Stage stage, Draft& draft, Drafts& drafts);

} // namespace arcline::motion
