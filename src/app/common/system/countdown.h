/* A timer that stands still while play is paused (pause.h). */
#pragma once

#include <glib-object.h>

#define RK_TYPE_COUNTDOWN (rk_countdown_get_type())
G_DECLARE_FINAL_TYPE(RkCountdown, rk_countdown, RK, COUNTDOWN, GObject)

/* It starts at once, and calls `ended` unless its last reference is dropped before that. */
RkCountdown *rk_countdown_new(double seconds, GSourceOnceFunc ended, gpointer data);

/* The share of the wait that is still to come, from 1 down to 0. */
double rk_countdown_get_left(RkCountdown *self);
