/* What Weigh says. */
#pragma once

#include "draw/balance/weigh-scene.h"

/* The scale at rest, with its texts. */
RkWeighScene rk_weigh_captioned_scene(const RkScale *scale);

/* Both are newly allocated. */
char *rk_weigh_status(const RkScale *scale);
char *rk_weigh_spot_name(const RkScale *scale, RkWeighSpot spot);
