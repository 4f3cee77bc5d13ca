#include "draw/sprite.h"

#define BAND_HEIGHT 8

/* Empty unless start < end. */
typedef struct {
  int start, end;
} Span;

struct RkSprite {
  cairo_surface_t *pixels;
  int scale;
  int n_bands;
  Span bands[]; /* how far the ink reaches across each band of rows */
};

static Span find_ink(cairo_surface_t *pixels, int top, int bottom) {
  const unsigned char *data = cairo_image_surface_get_data(pixels);
  const size_t stride = (size_t)cairo_image_surface_get_stride(pixels);
  const int width = cairo_image_surface_get_width(pixels);
  Span ink = {width, 0};
  for (int y = top; y < MIN(bottom, cairo_image_surface_get_height(pixels)); y++) {
    const guint32 *row = (const void *)(data + (size_t)y * stride);
    int left = 0;
    int right = width;
    while (left < ink.start && row[left] == 0)
      left++;
    while (right > MAX(ink.end, left) && row[right - 1] == 0)
      right--;
    if (left < width)
      ink = (Span){left, right};
  }
  return ink;
}

RkSprite *rk_sprite_new(int width, int height, int scale) {
  const int n_bands = (height + BAND_HEIGHT - 1) / BAND_HEIGHT;
  RkSprite *self = g_rc_box_alloc(sizeof *self + (size_t)n_bands * sizeof(Span));
  self->pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_surface_set_device_scale(self->pixels, scale, scale);
  self->scale = scale;
  self->n_bands = n_bands;
  return self;
}

void rk_sprite_paint(RkSprite *self, const RkLayer *layer, const RkPalette *palette) {
  const int scale = self->scale;
  cairo_t *cr = cairo_create(self->pixels);
  cairo_translate(cr, layer->bounds.x, layer->bounds.y);
  layer->paint(cr, layer->bounds.width, layer->bounds.height, palette, layer->data);
  cairo_destroy(cr);
  cairo_surface_flush(self->pixels);

  for (int i = 0; i < self->n_bands; i++) {
    const Span ink = find_ink(self->pixels, i * BAND_HEIGHT * scale, (i + 1) * BAND_HEIGHT * scale);
    self->bands[i] = (Span){ink.start / scale, (ink.end + scale - 1) / scale};
  }
}

RkSprite *rk_sprite_ref(RkSprite *self) {
  return self != NULL ? g_rc_box_acquire(self) : NULL;
}

static void clear(gpointer self) {
  cairo_surface_destroy(((RkSprite *)self)->pixels);
}

void rk_sprite_unref(RkSprite *self) {
  if (self != NULL)
    g_rc_box_release_full(self, clear);
}

bool rk_sprite_trim(const RkSprite *self, cairo_rectangle_int_t *area) {
  const int right = area->x + area->width;
  const int bottom = area->y + area->height;
  Span across = {right, area->x};
  Span down = {bottom, area->y};
  for (int i = area->y / BAND_HEIGHT; i * BAND_HEIGHT < bottom; i++) {
    const Span ink = {MAX(self->bands[i].start, area->x), MIN(self->bands[i].end, right)};
    if (ink.start >= ink.end)
      continue;
    across = (Span){MIN(across.start, ink.start), MAX(across.end, ink.end)};
    down =
        (Span){MIN(down.start, MAX(i * BAND_HEIGHT, area->y)), MIN((i + 1) * BAND_HEIGHT, bottom)};
  }
  *area = (cairo_rectangle_int_t){across.start, down.start, across.end - across.start,
                                  down.end - down.start};
  return area->width > 0;
}

cairo_surface_t *rk_sprite_get_pixels(const RkSprite *self) {
  return self->pixels;
}
