// The handles through which JavaScript runs any game's Judge or Player over bytes.
#pragma once

#include <memory>

#include "bindings/common/boundary.hpp"
#include "common/judge.hpp"
#include "common/player.hpp"

namespace querybox {

// The caller in JavaScript must delete() what these return.
Js playerHandle(std::unique_ptr<Player> player);
Js judgeHandle(std::unique_ptr<Judge> judge);

}  // namespace querybox
