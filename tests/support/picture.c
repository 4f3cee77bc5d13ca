#include "support/picture.h"

#include <math.h>

RkPalette rk_test_palette(int index) {
  RkPalette palette = rk_palette(index % 2 == 1, index >= 2);
  g_strlcpy(palette.font, "Cantarell", sizeof palette.font);
  return palette;
}

static cairo_t *new_picture(RkRect pixels) {
  RkPicture *picture =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)pixels.width, (int)pixels.height);
  cairo_t *cr = cairo_create(picture);
  cairo_surface_destroy(picture);
  return cr;
}

static RkPicture *finish_picture(cairo_t *cr) {
  RkPicture *picture = cairo_surface_reference(cairo_get_target(cr));
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(picture);
  return picture;
}

void rk_test_keep_picture(RkPicture *picture, const char *name) {
  const char *folder = g_getenv("RK_PICTURES");
  if (folder != NULL && name != NULL) {
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    cairo_surface_write_to_png(picture, path);
  }
}

RkPicture *rk_test_paint_scaled(const RkCanvas *canvas, const RkPalette *palette, double scale) {
  cairo_t *cr = new_picture(rk_rect_to_pixels(rk_canvas_bounds(canvas), scale));
  cairo_scale(cr, scale, scale);
  rk_canvas_paint(canvas, cr, palette);
  return finish_picture(cr);
}

RkPicture *rk_test_paint(const RkCanvas *canvas, const RkPalette *palette, const char *name) {
  RkPicture *picture = rk_test_paint_scaled(canvas, palette, 1);
  rk_test_keep_picture(picture, name);
  return picture;
}

RkPicture *rk_test_copy_sprites(RkSprites *sprites, const RkCanvas *canvas, double scale) {
  cairo_t *cr = new_picture(rk_rect_to_pixels(rk_canvas_bounds(canvas), scale));
  rk_sprites_draw(sprites, canvas, cr);
  return finish_picture(cr);
}

RkPicture *rk_test_crop(RkPicture *picture, RkRect area) {
  cairo_t *cr = new_picture(area);
  cairo_set_source_surface(cr, picture, -area.x, -area.y);
  cairo_paint(cr);
  return finish_picture(cr);
}

static guint32 read_pixel(RkPicture *picture, int x, int y) {
  g_assert_true(x >= 0 && x < cairo_image_surface_get_width(picture));
  g_assert_true(y >= 0 && y < cairo_image_surface_get_height(picture));
  const guint32 *pixels = (const guint32 *)(const void *)cairo_image_surface_get_data(picture);
  return pixels[y * (cairo_image_surface_get_stride(picture) / 4) + x];
}

RkColor rk_test_pixel(RkPicture *picture, double x, double y) {
  const guint32 pixel = read_pixel(picture, (int)x, (int)y);
  return rk_rgba(pixel & 0xffffff, (pixel >> 24) / 255.0);
}

double rk_test_color_distance(RkColor a, RkColor b) {
  return fmax(fmax(fabs(a.red - b.red), fabs(a.green - b.green)),
              fmax(fabs(a.blue - b.blue), fabs(a.alpha - b.alpha)));
}

int rk_test_count_differences(RkPicture *a, RkPicture *b, RkRect area) {
  const RkRect whole = {0, 0, cairo_image_surface_get_width(a), cairo_image_surface_get_height(a)};
  const RkRect part = rk_rect_intersect(area, whole);
  int count = 0;
  for (int y = (int)part.y; y < (int)(part.y + part.height); y++)
    for (int x = (int)part.x; x < (int)(part.x + part.width); x++)
      count += read_pixel(a, x, y) != read_pixel(b, x, y);
  return count;
}

int rk_test_worst_difference(RkPicture *a, RkPicture *b) {
  const int height = cairo_image_surface_get_height(a);
  g_assert_cmpint(cairo_image_surface_get_width(a), ==, cairo_image_surface_get_width(b));
  g_assert_cmpint(height, ==, cairo_image_surface_get_height(b));
  const guchar *one = cairo_image_surface_get_data(a);
  const guchar *other = cairo_image_surface_get_data(b);
  int worst = 0;
  for (int i = height * cairo_image_surface_get_stride(a) - 1; i >= 0; i--)
    worst = MAX(worst, ABS(one[i] - other[i]));
  return worst;
}

static RkRect button_in_view(const RkCanvas *canvas, guint index) {
  const RkSpot *spot = &g_array_index(canvas->spots, RkSpot, index);
  const RkRect shown = rk_rect_intersect(spot->bounds, spot->clip);
  return spot->kind == RK_SPOT_LABEL || rk_rect_is_empty(shown) ? (RkRect){0} : spot->bounds;
}

void rk_test_assert_spots(const RkCanvas *canvas, double least_size) {
  for (guint i = 0; i < canvas->spots->len; i++) {
    const int id = g_array_index(canvas->spots, RkSpot, i).id;
    const RkRect bounds = button_in_view(canvas, i);
    if (rk_rect_is_empty(bounds))
      continue;
    const RkRect inside = rk_rect_intersect(bounds, rk_canvas_bounds(canvas));
    if (inside.width < bounds.width - 0.5 || inside.height < bounds.height - 0.5)
      g_error("spot %d leaves a board of %g x %g", id, canvas->width, canvas->height);
    if (fmin(bounds.width, bounds.height) < least_size)
      g_error("spot %d is only %g x %g", id, bounds.width, bounds.height);
    for (guint j = 0; j < i; j++)
      if (!rk_rect_is_empty(
              rk_rect_intersect(rk_rect_inset(bounds, 0.5, 0.5), button_in_view(canvas, j))))
        g_error("spots %d and %d overlap", id, g_array_index(canvas->spots, RkSpot, j).id);
  }
}
