/* What Weigh says. */
#pragma once

#include "draw/balance/weigh-scene.h"

/* The scale at rest, with its texts. */
RkWeighScene rk_weigh_captioned_scene(const RkScale *scale);

/* Both are newly allocated. */
/* That the angle is no physics. */
const char *rk_weigh_note(void);

char *rk_weigh_status(const RkScale *scale);
char *rk_weigh_spot_name(const RkScale *scale, RkWeighSpot spot);
