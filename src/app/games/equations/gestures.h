/* What a click, a key or a drag on the board of Equations means. */
#pragma once

#include "draw/equations/layout.h"

/* What a click does: the same to both pans, unless one is owed something. `chosen` is the scale
 * that the tray serves. FALSE for a place that does nothing. */
gboolean rk_gesture_click(const RkEquations *game, RkEquationsPlace place, int chosen,
                          RkOperation *operation);

/* The same, but for one pan alone. */
gboolean rk_gesture_one_pan(const RkEquations *game, RkEquationsPlace place, int chosen, int side,
                            RkOperation *operation);

/* What a drag from that point picks up; a handful of 0 if nothing. */
RkCarrying rk_gesture_pick_up(const RkCanvas *canvas, const RkEquationsScene *scene, RkPoint point);

/* Fills in the operations of a drop, and returns how many: two to carry a piece across. */
int rk_gesture_drop(const RkEquations *game, const RkCarrying *carrying, RkOperation operations[2]);
