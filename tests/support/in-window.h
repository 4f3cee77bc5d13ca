/* The real window, in the test's own process. For tests that run through rk_test_run_in_app(). */
#pragma once

#include "app/shell/window.h"

/* Without animations. `size` is a pair of integers, or NULL for the default one. */
RkWindow *rk_test_open_window(GVariant *size);

/* Runs the main loop until the window of `widget` shows the last change. */
void rk_test_settle(gpointer widget);

/* Shows the mode with a seeded game of up to that many random moves. */
void rk_test_show_game(RkWindow *window, const RkMode *mode, int most_moves);
