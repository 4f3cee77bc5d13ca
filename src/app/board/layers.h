/* Puts a canvas's layers on the screen. Each layer's pixels are kept until it changes, and a grid
 * of drawing areas copies them; only those under a change are drawn again. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

typedef struct RkLayers RkLayers;

RkLayers *rk_layers_new(GtkWidget *board);
void rk_layers_free(RkLayers *self);

void rk_layers_allocate(RkLayers *self, int width, int height);
void rk_layers_show(RkLayers *self, const RkCanvas *canvas);

/* Lets go of all pixels, which are painted again when they are next needed. */
void rk_layers_forget(RkLayers *self);

void rk_layers_snapshot(RkLayers *self, GtkSnapshot *snapshot);
