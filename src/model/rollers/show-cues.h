/* What a move did in The Show, as cues. */
#pragma once

#include "model/rollers/show.h"

void rk_show_add_cues(const RkShowPosition *before, const RkMove *move, const RkShowPosition *after,
                      RkCues *cues);
