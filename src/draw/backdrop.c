#include "draw/backdrop.h"

#include <string.h>

/* The layer's data is a run of these, each followed by its own data, and then an empty one. */
typedef struct {
  RkRect bounds;
  RkPaint paint;
  size_t size;
} Part;

/* With its data, counted in whole Parts so that the next one is aligned. */
static size_t length_of(const Part *part) {
  return 1 + (part->size + sizeof *part - 1) / sizeof *part;
}

static void paint_parts(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  for (const Part *part = data; part->paint != NULL; part += length_of(part)) {
    const RkLayer layer = {part->bounds, part->bounds, part->paint, (Part *)part + 1, part->size};
    rk_layer_paint(&layer, cr, palette);
  }
}

void rk_backdrop_add(RkCanvas *canvas, RkRect bounds, RkPaint paint, const void *data,
                     size_t size) {
  g_return_if_fail(paint != NULL && (data != NULL || size == 0));
  if (canvas->layers->len == 0)
    RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_parts, &(const Part){0});
  if (canvas->layers->len == 0 || rk_rect_is_empty(bounds))
    return;
  RkLayer *backdrop = &g_array_index(canvas->layers, RkLayer, 0);
  g_return_if_fail(backdrop->paint == paint_parts);

  const Part part = {bounds, paint, size};
  const size_t used = backdrop->size - sizeof part;
  backdrop->size += length_of(&part) * sizeof part;
  backdrop->data = g_realloc(backdrop->data, backdrop->size);
  char *place = memset((char *)backdrop->data + used, 0, backdrop->size - used);
  memcpy(place, &part, sizeof part);
  if (size > 0)
    memcpy(place + sizeof part, data, size);
}
