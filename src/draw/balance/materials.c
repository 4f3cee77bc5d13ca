#include "draw/balance/materials.h"

#include <math.h>

#include "draw/shapes.h"

RkRoomColors rk_room_colors(const RkPalette *palette) {
  const bool dark = palette->dark;
  RkRoomColors colors = {
      .wall = rk_rgb(dark ? 0x2f4a4f : 0xfbf4e4),
      .wall_edge = rk_rgb(dark ? 0x101c21 : 0xdfcca6),
      .wall_ink = rk_rgb(dark ? 0xf6ecd4 : 0x4a3318),
      .desk = rk_rgb(dark ? 0x6b4226 : 0xa06a3c),
      .desk_far = rk_rgb(dark ? 0x3a2213 : 0x784724),
      .apron = rk_rgb(dark ? 0x3b2213 : 0x5e371b),
      .apron_ink = rk_rgb(0xfff4dc),
      .groove = rk_rgb(dark ? 0x170c05 : 0x2c180a),
      .range = rk_rgb(0xffd45e),
      .wood = rk_rgb(dark ? 0x6b4226 : 0x86532b),
      .felt = rk_rgb(dark ? 0x2c1114 : 0x4a1a1e),
      .slate = rk_rgb(dark ? 0x151d1f : 0x263a37),
      .chalk = rk_rgb(0xf4f1e6),
      .angle_chalk = rk_rgb(0xffd970),
      .alarm_chalk = rk_rgb(0xffa39a),
      .ivory = rk_rgb(0xfffaec),
      .ivory_ink = rk_rgb(0x33260f),
      .level = rk_rgb(0x157a48),
      .tilted = rk_rgb(0x1d3c66),
      .alarm = rk_rgb(0xb3171f),
      .cursor = rk_rgb(0x1a66c4),
      .enamel_ink = rk_rgb(0xffffff),
  };
  if (palette->high_contrast) {
    colors.wall = colors.wall_edge = rk_rgb(dark ? 0x000000 : 0xffffff);
    colors.wall_ink = palette->text;
    colors.apron = rk_rgb(0x33190a);
    colors.groove = colors.slate = colors.ivory_ink = rk_rgb(0x000000);
    colors.wood = palette->text;
    colors.felt = colors.wall;
    colors.ivory = colors.chalk = colors.apron_ink = rk_rgb(0xffffff);
  }
  return colors;
}

RkColor rk_color_grey(RkColor color, double grey) {
  const double light = 0.25 * color.red + 0.68 * color.green + 0.07 * color.blue;
  return rk_color_mix(color, (RkColor){light, light, light, color.alpha}, grey);
}

RkMetalColors rk_metal_colors(const RkPalette *palette, RkMetal metal, double grey) {
  g_return_val_if_fail((unsigned)metal < RK_N_METALS, (RkMetalColors){0});
  static const unsigned shades[RK_N_METALS][6] = {
      [RK_METAL_BRASS] = {0x5c3d0a, 0x8c5f14, 0xcf9c35, 0xefcd72, 0xfff6cf, 0x2a1a00},
      [RK_METAL_STEEL] = {0x1b222b, 0x29333f, 0x465567, 0x627389, 0xb4c2d2, 0xffffff},
      [RK_METAL_RUBY] = {0x470a12, 0x6c101c, 0xa51d2d, 0xc93142, 0xf79aa0, 0xffffff},
      [RK_METAL_GOLD] = {0x6b4500, 0xb67d09, 0xf3bd2e, 0xffe07a, 0xfffbe2, 0x2a1a00},
  };
  RkColor colors[6];
  for (int i = 0; i < 6; i++)
    colors[i] = rk_color_grey(rk_rgb(shades[metal][i]), grey);
  if (palette->high_contrast)
    colors[0] = palette->text;
  return (RkMetalColors){colors[0], colors[1], colors[2], colors[3], colors[4], colors[5]};
}

void rk_set_metal(cairo_t *cr, const RkMetalColors *metal, double x0, double y0, double x1,
                  double y1) {
  const RkColor shade = rk_color_mix(metal->body, metal->dark, 0.55);
  const RkColor bands[] = {shade,       metal->light, metal->shine, metal->light, metal->body,
                           metal->body, shade,        metal->dark,  metal->dark,  shade};
  rk_set_linear(cr, x0, y0, x1, y1, bands, G_N_ELEMENTS(bands));
}

static void outline(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal) {
  if (palette->high_contrast)
    rk_stroke(cr, metal->edge, 1.8);
  else
    rk_stroke(cr, rk_color_fade(metal->edge, 0.6), 0.9);
}

void rk_finish_metal(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal) {
  cairo_fill_preserve(cr);
  outline(cr, palette, metal);
}

/* Cairo works a gradient out for every row of a fill, but through a mask for one row only. */
void rk_finish_upright_metal(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal) {
  if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
    rk_finish_metal(cr, palette, metal);
    return;
  }
  cairo_path_t *path = cairo_copy_path(cr);
  RkPoint from, to;
  cairo_path_extents(cr, &from.x, &from.y, &to.x, &to.y);
  cairo_user_to_device(cr, &from.x, &from.y);
  cairo_user_to_device(cr, &to.x, &to.y);
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_identity_matrix(cr);
  cairo_rectangle(cr, floor(from.x), floor(from.y), ceil(to.x) - floor(from.x),
                  ceil(to.y) - floor(from.y));
  cairo_clip(cr);
  cairo_set_matrix(cr, &matrix);
  cairo_push_group_with_content(cr, CAIRO_CONTENT_ALPHA);
  cairo_append_path(cr, path);
  rk_fill(cr, rk_rgb(0));
  cairo_pattern_t *mask = cairo_pop_group(cr);
  cairo_mask(cr, mask);
  cairo_pattern_destroy(mask);
  cairo_restore(cr);

  cairo_append_path(cr, path);
  cairo_path_destroy(path);
  outline(cr, palette, metal);
}

void rk_paint_metal_ball(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal,
                         double x, double y, double radius) {
  const RkColor bands[] = {metal->shine, metal->light, metal->body, metal->dark, metal->body};
  rk_path_circle(cr, x, y, radius);
  rk_set_radial(cr, x - radius * 0.35, y - radius * 0.4, radius * 1.65, bands, G_N_ELEMENTS(bands));
  rk_finish_metal(cr, palette, metal);
}

void rk_paint_wall_frame(cairo_t *cr, const RkPalette *palette, RkRect box, double depth) {
  const RkColor wood = rk_room_colors(palette).wood;
  if (palette->high_contrast) {
    rk_path_rounded(cr, box, depth / 2);
    rk_fill(cr, wood);
    return;
  }
  for (int i = 1; i <= 2; i++) {
    rk_path_rounded(
        cr, (RkRect){box.x + i * depth / 3, box.y + i * depth / 2, box.width, box.height}, depth);
    rk_fill(cr, rk_rgba(0x140800, 0.09));
  }
  rk_path_rounded(cr, box, depth / 2);
  rk_fill(cr, rk_color_shade(wood, 0.22));
  rk_path_rounded(cr, (RkRect){box.x + 1, box.y + 1, box.width - 1, box.height - 1}, depth / 2);
  rk_fill(cr, wood);
}
