#include "draw/mastermind/badges.h"

#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/shapes.h"

#define DARK 0x17151c
#define RED 0xe01b24
#define WHITE 0xffffff

/* Leaves `cr` in a space where the badge is the unit circle. */
static void begin(cairo_t *cr, RkPoint at, double radius) {
  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_scale(cr, radius, radius);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

static void paint_disc(cairo_t *cr, RkPoint at, double radius, RkColor color) {
  rk_path_circle(cr, at.x, at.y, 1.14 * radius);
  rk_fill(cr, rk_rgb(DARK));
  rk_path_circle(cr, at.x, at.y, radius);
  rk_fill(cr, color);
}

void rk_stroke_supposed(cairo_t *cr, const RkPalette *palette, double width) {
  cairo_set_dash(cr, (const double[]){2.2 * width, 1.6 * width}, 2, 0);
  rk_stroke(cr, rk_code_colors(palette).target, width);
  cairo_set_dash(cr, NULL, 0, 0);
}

/* The disc of a note that is only supposed is hollow. Returns the ink for its sign. */
static RkColor paint_note_disc(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                               RkShownNote note, RkPegColors colors) {
  if (!note.is_supposed) {
    paint_disc(cr, at, radius, colors.face);
    return colors.ink;
  }
  paint_disc(cr, at, radius, rk_rgb(DARK));
  rk_path_circle(cr, at.x, at.y, radius);
  rk_stroke_supposed(cr, palette, 0.2 * radius);
  return rk_code_colors(palette).target;
}

void rk_paint_mark_sign(cairo_t *cr, RkPoint at, double radius, RkMark mark, RkColor ink) {
  begin(cr, at, radius);
  if (mark == RK_MARK_CERTAIN) {
    cairo_move_to(cr, -0.48, 0.02);
    cairo_line_to(cr, -0.12, 0.4);
    cairo_line_to(cr, 0.5, -0.36);
  } else {
    cairo_move_to(cr, -0.38, -0.38);
    cairo_line_to(cr, 0.38, 0.38);
    cairo_move_to(cr, 0.38, -0.38);
    cairo_line_to(cr, -0.38, 0.38);
  }
  rk_stroke(cr, ink, 0.3);
  cairo_restore(cr);
}

void rk_paint_digit_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                          RkShownNote note) {
  const RkPegColors colors = note.mark == RK_MARK_CERTAIN
                                 ? (RkPegColors){rk_code_colors(palette).certain, rk_rgb(DARK)}
                                 : (RkPegColors){rk_rgb(RED), rk_rgb(WHITE)};
  rk_paint_mark_sign(cr, at, radius, note.mark,
                     paint_note_disc(cr, palette, at, radius, note, colors));
}

void rk_paint_elsewhere_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                              RkShownNote note) {
  const RkColor ink =
      paint_note_disc(cr, palette, at, radius, note, (RkPegColors){rk_rgb(WHITE), rk_rgb(DARK)});
  begin(cr, at, radius);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, side * 0.32, -0.34);
    cairo_line_to(cr, side * 0.68, 0);
    cairo_line_to(cr, side * 0.32, 0.34);
    cairo_move_to(cr, side * 0.68, 0);
    cairo_line_to(cr, 0, 0);
  }
  rk_stroke(cr, ink, 0.22);
  cairo_restore(cr);
}

void rk_paint_doubt_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                          RkDoubt doubt) {
  const bool is_wrong = doubt == RK_DOUBT_WRONG;
  if (doubt == RK_DOUBT_NONE)
    return;
  paint_disc(cr, at, radius, is_wrong ? rk_rgb(WHITE) : rk_code_colors(palette).gold);
  if (is_wrong) {
    rk_path_circle(cr, at.x, at.y, 0.84 * radius);
    rk_fill(cr, rk_rgb(RED));
  }
  rk_paint_label(cr, palette, is_wrong ? "!" : "?",
                 rk_rect_around(at.x, at.y, 2 * radius, 2 * radius),
                 (RkLabelStyle){1.6 * radius, rk_rgb(is_wrong ? WHITE : DARK), RK_WEIGHT_HEAVY});
}

void rk_paint_padlock_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius) {
  paint_disc(cr, at, radius, rk_code_colors(palette).gold);
  begin(cr, at, radius);
  cairo_arc(cr, 0, -0.22, 0.3, G_PI - 0.4, 0.4);
  rk_stroke(cr, rk_rgb(DARK), 0.2);
  rk_path_rounded(cr, (RkRect){-0.5, -0.12, 1, 0.7}, 0.12);
  rk_fill(cr, rk_rgb(DARK));
  cairo_restore(cr);
}
