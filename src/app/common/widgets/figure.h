/* Still pictures beside the board: charts, and the pictures of How to Play. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

/* A picture that one painter fills, as wide as there is room for. */
typedef struct {
  RkPaint paint;
  const void *data; /* is copied */
  size_t size;
  int height;
  const char *description; /* what a screen reader says */
  gboolean is_square;      /* as wide as it is high, whatever the room */
} RkFigureSpec;

GtkWidget *rk_figure_new(const RkFigureSpec *spec);

/* One to be set later, and as often as need be: it is painted again only if its data differ. */
GtkWidget *rk_figure_new_blank(void);
void rk_figure_set(GtkWidget *figure, const RkFigureSpec *spec);

/* A picture that is laid out on a canvas, as a board is. */
GtkWidget *rk_figure_new_composed(void (*compose)(RkCanvas *canvas), int height,
                                  const char *description);
