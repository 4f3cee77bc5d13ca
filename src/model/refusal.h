/* How the model says no. A function returns RK_OK, or the address of a constant RkReason, which
 * callers may compare. Each game declares its own reasons; those that fit any game are here. */
#pragma once

#include <stddef.h>

#include "model/translatable.h"

typedef struct {
  const char *text; /* a whole English sentence, which the app translates */
} RkReason;

typedef const RkReason *RkRefusal;

#define RK_OK ((RkRefusal)NULL)

extern const RkReason rk_refused_game_over;
extern const RkReason rk_refused_not_now;
extern const RkReason rk_refused_unknown_move;
extern const RkReason rk_refused_bad_values;
extern const RkReason rk_refused_bad_rule;
extern const RkReason rk_refused_too_many_moves;
extern const RkReason rk_refused_no_set_up;
extern const RkReason rk_refused_set_up_too_late;
extern const RkReason rk_refused_position_too_long;
extern const RkReason rk_refused_position_over;
