#include "draw/canvas.h"

#include <math.h>

static void clear_layer(gpointer layer) {
  g_free(((RkLayer *)layer)->data);
}

RkCanvas *rk_canvas_new(double width, double height) {
  RkCanvas *canvas = g_new(RkCanvas, 1);
  *canvas = (RkCanvas){
      .width = width,
      .height = height,
      .clip = {0, 0, width, height},
      .layers = g_array_new(FALSE, FALSE, sizeof(RkLayer)),
      .spots = g_array_new(FALSE, FALSE, sizeof(RkSpot)),
  };
  g_array_set_clear_func(canvas->layers, clear_layer);
  return canvas;
}

void rk_canvas_free(RkCanvas *canvas) {
  g_array_unref(canvas->layers);
  g_array_unref(canvas->spots);
  g_free(canvas);
}

void rk_canvas_add(RkCanvas *canvas, RkRect bounds, RkPaint paint, const void *data, size_t size) {
  if (rk_rect_is_empty(rk_rect_intersect(bounds, canvas->clip)))
    return;
  const RkLayer layer = {bounds, canvas->clip, paint, g_memdup2(data, size), size};
  g_array_append_val(canvas->layers, layer);
}

void rk_canvas_add_spot(RkCanvas *canvas, int id, RkSpotKind kind, RkRect bounds) {
  const RkSpot spot = {id, kind, bounds, canvas->clip};
  g_array_append_val(canvas->spots, spot);
}

const RkSpot *rk_canvas_find_spot(const RkCanvas *canvas, int id) {
  for (guint i = 0; i < canvas->spots->len; i++)
    if (g_array_index(canvas->spots, RkSpot, i).id == id)
      return &g_array_index(canvas->spots, RkSpot, i);
  return NULL;
}

int rk_canvas_spot_at(const RkCanvas *canvas, double x, double y) {
  for (guint i = canvas->spots->len; i > 0; i--) {
    const RkSpot *spot = &g_array_index(canvas->spots, RkSpot, i - 1);
    if (spot->kind != RK_SPOT_LABEL &&
        rk_rect_contains(rk_rect_intersect(spot->bounds, spot->clip), x, y))
      return spot->id;
  }
  return RK_NO_SPOT;
}

void rk_layer_paint(const RkLayer *layer, cairo_t *cr, const RkPalette *palette) {
  const RkRect shown = rk_rect_intersect(layer->bounds, layer->clip);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, shown.x, shown.y, shown.width, shown.height);
  cairo_clip(cr);
  cairo_translate(cr, layer->bounds.x, layer->bounds.y);
  layer->paint(cr, layer->bounds.width, layer->bounds.height, palette, layer->data);
  cairo_restore(cr);
}

void rk_canvas_paint(const RkCanvas *canvas, cairo_t *cr, const RkPalette *palette) {
  for (guint i = 0; i < canvas->layers->len; i++)
    rk_layer_paint(&g_array_index(canvas->layers, RkLayer, i), cr, palette);
}

RkRect rk_canvas_bounds(const RkCanvas *canvas) {
  return (RkRect){0, 0, canvas->width, canvas->height};
}

RkRect rk_rect_around(double center_x, double center_y, double width, double height) {
  return (RkRect){center_x - width / 2, center_y - height / 2, width, height};
}

RkRect rk_rect_inset(RkRect rect, double dx, double dy) {
  return (RkRect){rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy};
}

RkRect rk_rect_intersect(RkRect a, RkRect b) {
  const double x = fmax(a.x, b.x);
  const double y = fmax(a.y, b.y);
  return (RkRect){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                  fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

RkRect rk_rect_snap(RkRect rect) {
  return (RkRect){round(rect.x), round(rect.y), round(rect.width), round(rect.height)};
}

bool rk_rect_is_empty(RkRect rect) {
  return !(rect.width > 0 && rect.height > 0);
}

bool rk_rect_contains(RkRect rect, double x, double y) {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

double rk_rect_center_x(RkRect rect) {
  return rect.x + rect.width / 2;
}

double rk_rect_center_y(RkRect rect) {
  return rect.y + rect.height / 2;
}
