/* Still pictures beside the board: charts, and the pictures of How to Play. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

/* One painter over the whole width. `data` is copied; `description` is what a screen reader says.
 */
GtkWidget *rk_figure_new(RkPaint paint, const void *data, size_t size, int height,
                         const char *description);

GtkWidget *rk_figure_new_composed(void (*compose)(RkCanvas *canvas), int height,
                                  const char *description);
