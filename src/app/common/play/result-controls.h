/* The buttons under a finished game. */
#pragma once

#include "app/common/widgets/status-bar.h"

typedef struct {
  GtkWidget *share;
  GtkWidget *again; /* does nothing until it is connected */
} RkResultControls;

RkResultControls rk_result_add_controls(RkStatusBar *bar);

/* NULL for "Play Again". */
void rk_result_set_again_label(const RkResultControls *controls, const char *label);
