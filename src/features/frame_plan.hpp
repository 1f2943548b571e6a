// From a front end's settings to the tables that the frame kernel runs.
#pragma once

#include "kernels/frames.hpp"
#include "sayso/features/front_end.hpp"

namespace sayso {

/// Throws if a setting is outside its range.
kernels::FramePlan make_frame_plan(const FrontEnd& front_end, bool activity);

}  // namespace sayso
