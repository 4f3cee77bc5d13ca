/* The line under a board: what to do next, and the controls to do it with. */
#pragma once

#include <adwaita.h>

#define RK_TYPE_STATUS_BAR (rk_status_bar_get_type())
G_DECLARE_FINAL_TYPE(RkStatusBar, rk_status_bar, RK, STATUS_BAR, AdwBin)

/* The groups of controls, of which one is shown at a time. */
typedef enum {
  RK_CONTROLS_PLAYING,
  RK_CONTROLS_OVER,
  RK_CONTROLS_REVIEW,
  RK_N_CONTROLS,
} RkControls;

RkStatusBar *rk_status_bar_new(void);

/* Screen readers speak it. */
void rk_status_bar_set_text(RkStatusBar *self, const char *text, gboolean is_refusal);

/* Adds words that only screen readers get, until the next text. */
void rk_status_bar_add_unseen(RkStatusBar *self, const char *text);

void rk_status_bar_add(RkStatusBar *self, RkControls group, GtkWidget *control);
gboolean rk_status_bar_has(RkStatusBar *self, RkControls group);
void rk_status_bar_show(RkStatusBar *self, RkControls group);
