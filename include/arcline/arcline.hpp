// Everything a game needs to play Arcline motion. Units are the document's own, seconds and degrees; Y is up.
#pragma once

#include <arcline/anchor.hpp>
#include <arcline/ballistics.hpp>
#include <arcline/camera_rig.hpp>
#include <arcline/channel.hpp>
#include <arcline/clip.hpp>
#include <arcline/clip_watcher.hpp>
#include <arcline/feed_smoother.hpp>
#include <arcline/gun.hpp>
#include <arcline/missile.hpp>
#include <arcline/physics.hpp>
#include <arcline/player.hpp>
#include <arcline/recorder.hpp>
#include <arcline/result.hpp>
#include <arcline/route.hpp>
#include <arcline/scene.hpp>
#include <arcline/steering.hpp>
#include <arcline/track.hpp>
