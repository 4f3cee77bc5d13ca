/* The drawing area that shows a board's canvas, pixel for pixel at the display's true scale. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

#define RK_TYPE_CANVAS_AREA (rk_canvas_area_get_type())
G_DECLARE_FINAL_TYPE(RkCanvasArea, rk_canvas_area, RK, CANVAS_AREA, GtkDrawingArea)

RkCanvasArea *rk_canvas_area_new(void);

/* Places it so that a canvas of that size covers its parent. */
void rk_canvas_area_allocate(RkCanvasArea *self, int width, int height);

/* Shows `canvas`, and takes ownership of it. */
void rk_canvas_area_show(RkCanvasArea *self, RkCanvas *canvas);

/* NULL before the first one is shown. */
const RkCanvas *rk_canvas_area_get_canvas(RkCanvasArea *self);
