/* The drawing areas of a board, each holding on to the pixels of one layer. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

typedef struct RkLayers RkLayers;

RkLayers *rk_layers_new(GtkWidget *board);
void rk_layers_free(RkLayers *self);

/* Repaints the layers that changed. They have to be allocated afterwards. */
void rk_layers_show(RkLayers *self, const RkCanvas *canvas);
void rk_layers_allocate(RkLayers *self);

/* Lets go of all pixels, so that the next frame repaints everything. */
void rk_layers_forget(RkLayers *self);

void rk_layers_snapshot(RkLayers *self, GtkSnapshot *snapshot);
