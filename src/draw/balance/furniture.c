/* A window with a plant on its sill, and some books. All is in plain colours, which paint fast. */
#include "draw/balance/parts.h"
#include "draw/shapes.h"

/* In the units of the bay. */
#define PANE_RADIUS 62.0
#define SPRING (-76.0) /* where the arch begins */
#define SILL 112.0

static void path_arch(cairo_t *cr, double radius) {
  cairo_move_to(cr, -radius, SILL);
  cairo_arc(cr, 0, SPRING, radius, G_PI, 0);
  cairo_line_to(cr, radius, SILL);
  cairo_close_path(cr);
}

/* A skyline from the pane's left edge to its right, with all that is under it. */
static void paint_hill(cairo_t *cr, double left, double right, double bulge, RkColor color) {
  cairo_move_to(cr, -PANE_RADIUS, SILL);
  cairo_line_to(cr, -PANE_RADIUS, left);
  cairo_curve_to(cr, -20, left - bulge, 15, right + bulge / 3, PANE_RADIUS, right);
  cairo_line_to(cr, PANE_RADIUS, SILL);
  rk_fill(cr, color);
}

static void paint_day(cairo_t *cr) {
  rk_path_circle(cr, 28, -42, 21);
  rk_fill(cr, rk_rgba(0xfff6cf, 0.55));
  rk_path_circle(cr, 28, -42, 14);
  rk_fill(cr, rk_rgb(0xffdd75));
  rk_path_rounded(cr, (RkRect){-54, 2, 46, 12}, 6);
  rk_path_circle(cr, -37, 2, 9);
  rk_path_circle(cr, -24, 4, 7);
  rk_fill(cr, rk_rgb(0xffffff));
}

static void paint_night(cairo_t *cr) {
  static const RkPoint stars[] = {{-38, -96}, {-16, -116}, {24, -104}, {-44, -52}, {-18, -30},
                                  {48, -88},  {-34, 8},    {18, 4},    {46, 18}};
  cairo_arc(cr, 30, -44, 15, rk_radians(-70), rk_radians(160));
  cairo_curve_to(cr, 32, -32, 42, -44, 35.1, -58.1);
  for (size_t i = 0; i < G_N_ELEMENTS(stars); i++)
    rk_path_circle(cr, stars[i].x, stars[i].y, i % 3 == 0 ? 1.6 : 1.1);
  rk_fill(cr, rk_rgb(0xfdf0c4));
}

static void paint_view(cairo_t *cr, bool dark) {
  const RkColor zenith = rk_rgb(dark ? 0x111b3d : 0x9fcfec);
  const RkColor horizon = rk_rgb(dark ? 0x3a4c7e : 0xe9f3ee);
  path_arch(cr, PANE_RADIUS);
  rk_fill(cr, zenith);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  for (int band = 0; band < 32; band++) {
    cairo_rectangle(cr, -PANE_RADIUS, SPRING + 4.5 * band, 2 * PANE_RADIUS, 5.5);
    rk_fill(cr, rk_color_mix(zenith, horizon, band / 32.0));
  }
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
  if (dark)
    paint_night(cr);
  else
    paint_day(cr);
  paint_hill(cr, 62, 46, 26, rk_rgb(dark ? 0x22384f : 0xb3d1a8));
  paint_hill(cr, 76, 84, 16, rk_rgb(dark ? 0x172c36 : 0x86b583));
}

static void paint_plant(cairo_t *cr, bool dark) {
  static const struct {
    double angle, length;
  } leaves[] = {{-58, 34}, {56, 36}, {-8, 56}, {-32, 46}, {30, 48}, {10, 38}};
  for (size_t i = 0; i < G_N_ELEMENTS(leaves); i++) {
    const double length = leaves[i].length;
    cairo_save(cr);
    cairo_translate(cr, 0, -24);
    cairo_rotate(cr, rk_radians(leaves[i].angle));
    cairo_move_to(cr, 0, 0);
    cairo_curve_to(cr, -2, -length * 0.3, -15, -length * 0.65, 0, -length);
    cairo_curve_to(cr, 15, -length * 0.65, 2, -length * 0.3, 0, 0);
    cairo_restore(cr);
    rk_fill(cr, rk_color_shade(rk_rgb(i < 3 ? 0x276b42 : 0x3f8f55), dark ? -0.1 : 0));
  }
  const RkColor clay = rk_rgb(dark ? 0x94502f : 0xc2683c);
  cairo_move_to(cr, -11, 0);
  cairo_line_to(cr, -15, -22);
  cairo_line_to(cr, 15, -22);
  cairo_line_to(cr, 11, 0);
  rk_fill(cr, rk_color_shade(clay, -0.14));
  rk_path_rounded(cr, (RkRect){-17, -28, 34, 8}, 2);
  rk_fill(cr, clay);
}

static void paint_window(cairo_t *cr, const RkPalette *palette) {
  const RkColor wood = rk_room_colors(palette).wood;
  paint_view(cr, palette->dark);
  cairo_rectangle(cr, -2, SPRING - PANE_RADIUS, 4, SILL - SPRING + PANE_RADIUS);
  cairo_rectangle(cr, -PANE_RADIUS, SPRING - 2, 2 * PANE_RADIUS, 4);
  cairo_rectangle(cr, -PANE_RADIUS, 24, 2 * PANE_RADIUS, 4);
  rk_fill(cr, wood);
  path_arch(cr, PANE_RADIUS + 3);
  rk_stroke(cr, wood, 9);
  path_arch(cr, PANE_RADIUS + 6);
  rk_stroke(cr, rk_color_shade(wood, 0.22), 1.4);

  cairo_rectangle(cr, -PANE_RADIUS - 10, SILL + 8, 2 * PANE_RADIUS + 24, 6);
  rk_fill(cr, rk_rgba(0x140800, 0.16));
  rk_path_rounded(cr, (RkRect){-PANE_RADIUS - 17, SILL - 1, 2 * PANE_RADIUS + 34, 10}, 3);
  rk_fill(cr, rk_color_shade(wood, 0.14));
  cairo_translate(cr, 34, SILL);
  paint_plant(cr, palette->dark);
}

/* They lie in a pile, with their spines to the room. */
static void paint_books(cairo_t *cr, const RkPalette *palette) {
  static const struct {
    RkRect spine;
    unsigned color;
  } books[] = {
      {{-60, -20, 120, 20}, 0x27496d},
      {{-48, -35, 102, 15}, 0x8f2a2f},
      {{-53, -48, 92, 13}, 0x2f6b4c},
  };
  const RkColor gilt = rk_metal_colors(palette, RK_METAL_BRASS, 0).light;
  rk_path_ellipse(cr, rk_rect_around(3, 0, 142, 8));
  rk_fill(cr, rk_rgba(0x140800, 0.35));
  for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
    const RkRect spine = books[i].spine;
    rk_path_rounded(cr, spine, 3);
    rk_fill(cr, rk_rgb(books[i].color));
    cairo_rectangle(cr, spine.x + 2, spine.y + 2, spine.width - 4, spine.height / 5);
    rk_fill(cr, rk_rgba(0xffffff, 0.13));
    for (int band = 9; band <= 14; band += 5) {
      cairo_rectangle(cr, spine.x + band, spine.y, 1.6, spine.height);
      cairo_rectangle(cr, spine.x + spine.width - band - 1.6, spine.y, 1.6, spine.height);
    }
    cairo_rectangle(cr, rk_rect_center_x(spine) - 17, rk_rect_center_y(spine) - 0.5, 34, 2.4);
    rk_fill(cr, rk_color_fade(gilt, 0.8));
  }
}

void rk_paint_furniture(cairo_t *cr, const RkPalette *palette, const RkStage *stage) {
  for (int side = 0; side < 2; side++) {
    RkStage bay;
    if (!rk_stage_bay(stage, side, &bay))
      continue;
    const double desk = stage->pivot.y + (RK_FLOOR - 3) * stage->unit;
    cairo_save(cr);
    rk_place_enter(cr, &(RkPlace){{bay.pivot.x, side == 0 ? desk : bay.pivot.y}, bay.unit});
    if (side == 0)
      paint_books(cr, palette);
    else
      paint_window(cr, palette);
    cairo_restore(cr);
  }
}
