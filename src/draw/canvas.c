#include "draw/canvas.h"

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
