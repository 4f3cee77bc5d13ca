#include "draw/mastermind/pegs.h"

#include <math.h>

#include "draw/label.h"
#include "draw/mastermind/badges.h"
#include "draw/mastermind/colors.h"
#include "draw/shapes.h"

#define LEAST_BADGE 5.5 /* the radius, in pixels */

static void paint_ball(cairo_t *cr, double radius, RkColor face) {
  const RkColor tints[] = {rk_color_shade(face, 0.06), face, face, rk_color_shade(face, -0.08),
                           rk_color_shade(face, -0.42)};
  rk_path_circle(cr, 0, 0, radius);
  rk_set_radial(cr, -0.12 * radius, -0.18 * radius, 1.22 * radius, tints, G_N_ELEMENTS(tints));
  cairo_fill(cr);

  cairo_save(cr);
  cairo_rotate(cr, -0.62);
  rk_paint_blob(cr, rk_rect_around(0, -0.72 * radius, 0.95 * radius, 0.42 * radius),
                rk_rgba(0xffffff, 0.7));
  cairo_restore(cr);
}

static void paint_digit(cairo_t *cr, const RkPalette *palette, const RkPeg *peg, RkColor ink) {
  const char text[] = {(char)('0' + peg->digit), '\0'};
  rk_paint_label(cr, palette, text, rk_rect_around(0, 0, 2 * peg->radius, 2 * peg->radius),
                 (RkLabelStyle){peg->radius * 1.12, ink, RK_WEIGHT_HEAVY});
}

/* A peg stands on a square if the notes have its digit in this place. */
static void paint_setting(cairo_t *cr, const RkPalette *palette, const RkPeg *peg) {
  const double r = peg->radius;
  if (peg->place_note.mark != RK_MARK_CERTAIN)
    return;
  rk_path_rounded(cr, rk_rect_around(0, 0, 2.2 * r, 2.16 * r), 0.36 * r);
  if (peg->place_note.is_supposed)
    rk_stroke_supposed(cr, palette, fmax(1.5, 0.1 * r));
  else
    rk_fill(cr, rk_code_colors(palette).certain);
}

static void paint_rings(cairo_t *cr, const RkPalette *palette, const RkPeg *peg) {
  const double r = peg->radius;
  if (peg->note.is_new || peg->place_note.is_new) {
    rk_path_circle(cr, 0, 0, 1.02 * r);
    rk_stroke(cr, rk_code_colors(palette).well, 0.26 * r);
    rk_path_circle(cr, 0, 0, 1.04 * r);
    rk_stroke(cr, rk_code_colors(palette).gold, 0.16 * r);
  } else if (peg->note.is_supposed && peg->place_note.mark != RK_MARK_CERTAIN) {
    rk_path_circle(cr, 0, 0, 1.08 * r);
    rk_stroke_supposed(cr, palette, fmax(1.5, 0.1 * r));
  }
}

/* It goes without saying of a digit that is out, and of most digits in a settled place. */
static bool shows_elsewhere(const RkPeg *peg) {
  if (peg->place_note.mark != RK_MARK_RULED_OUT)
    return false;
  if (peg->place_note.is_implied)
    return peg->note.mark == RK_MARK_CERTAIN;
  return peg->note.mark != RK_MARK_RULED_OUT || peg->place_note.doubt != RK_DOUBT_NONE;
}

/* On a small peg the badges stay legible, and move out to its sides. */
static void paint_badges(cairo_t *cr, const RkPalette *palette, const RkPeg *peg) {
  const double r = peg->radius;
  const double size = fmax(0.36 * r, fmin(LEAST_BADGE, 0.45 * r));
  const double x = 0.34 * r + 1.1 * size;
  const double y = 1.1 * r - 1.14 * size;
  if (peg->note.mark != RK_MARK_NONE)
    rk_paint_digit_badge(cr, palette, (RkPoint){x, -y}, size, peg->note);
  if (shows_elsewhere(peg))
    rk_paint_elsewhere_badge(cr, palette, (RkPoint){-x, y}, size, peg->place_note);
  rk_paint_doubt_badge(cr, palette, (RkPoint){-x, -y}, size,
                       MAX(peg->note.doubt, peg->place_note.doubt));
}

static void paint_socket(cairo_t *cr, const RkPalette *palette, const RkPeg *peg) {
  rk_path_circle(cr, 0, 0, peg->radius * 0.9);
  rk_stroke(cr, rk_color_fade(rk_peg_colors(peg->digit).face, 0.5), peg->radius * 0.09);
  paint_digit(cr, palette, peg, rk_color_fade(rk_code_colors(palette).text, RK_IDLE_INK));
}

static void paint_body(cairo_t *cr, const RkPalette *palette, const RkPeg *peg) {
  const double r = peg->radius;
  const bool blank = peg->face_down || peg->note.mark == RK_MARK_RULED_OUT;
  const RkPegColors colors = blank ? rk_peg_blank_colors() : rk_peg_colors(peg->digit);
  const double spread = r * (2.35 + 0.3 * peg->lift);
  rk_paint_blob(cr, rk_rect_around(0.05 * r, r * (0.14 + 0.32 * peg->lift), spread, spread),
                rk_rgba(0, 0.8 - 0.25 * peg->lift));
  paint_setting(cr, palette, peg);
  paint_ball(cr, r, colors.face);
  if (palette->high_contrast || peg->lit) {
    rk_path_circle(cr, 0, 0, r);
    rk_stroke(cr, rk_rgb(0xffffff), r * (peg->lit ? 0.11 : 0.06));
  }
  if (peg->face_down) {
    rk_path_circle(cr, 0, 0, r * 0.24);
    rk_fill(cr, colors.ink);
  } else {
    paint_digit(cr, palette, peg, colors.ink);
  }
}

void rk_paint_peg(cairo_t *cr, const RkPalette *palette, double x, double y, const RkPeg *peg) {
  if (!(peg->radius > 0) || peg->fade >= 1)
    return;
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, 1 + 0.22 * peg->lift, 1 + 0.22 * peg->lift);
  if (peg->fade > 0)
    cairo_push_group(cr);
  if (peg->taken)
    paint_socket(cr, palette, peg);
  else
    paint_body(cr, palette, peg);
  if (!peg->face_down) {
    paint_rings(cr, palette, peg);
    paint_badges(cr, palette, peg);
  }
  if (peg->held)
    rk_paint_padlock_badge(cr, palette, (RkPoint){0.74 * peg->radius, 0.66 * peg->radius},
                           0.4 * peg->radius);
  if (peg->fade > 0) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 1 - peg->fade);
  }
  cairo_restore(cr);
}

static void paint_peg_layer(cairo_t *cr, double width, double height, const RkPalette *palette,
                            const void *data) {
  rk_paint_peg(cr, palette, width / 2, height / 2, data);
}

void rk_compose_peg(RkCanvas *canvas, double x, double y, const RkPeg *peg) {
  const double side = 2 * ceil(peg->radius * (peg->lift > 0 ? 2.2 : 1.36));
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_around(x, y, side, side)), paint_peg_layer, peg);
}

void rk_paint_key_peg(cairo_t *cr, double x, double y, double radius, RkKeyPeg kind) {
  const bool bull = kind == RK_KEY_PEG_BULL;
  cairo_save(cr);
  cairo_translate(cr, x, y);
  rk_path_circle(cr, 0, 0, radius * 1.13);
  rk_fill(cr, bull ? rk_rgba(0xffffff, 0.6) : rk_rgba(0x23140a, 0.85));
  paint_ball(cr, radius, rk_rgb(bull ? 0x141317 : 0xffffff));
  cairo_restore(cr);
}

void rk_paint_key_sample(cairo_t *cr, const RkPalette *palette, double x, double y, double radius,
                         RkKeyPeg kind) {
  rk_path_rounded(cr, rk_rect_around(x, y, 2 * radius, 2 * radius), 0.5 * radius);
  rk_fill(cr, rk_code_colors(palette).key_plate);
  rk_paint_key_peg(cr, x, y, 0.58 * radius, kind);
}

void rk_paint_hole(cairo_t *cr, const RkPalette *palette, double x, double y, double radius) {
  const RkCodeColors colors = rk_code_colors(palette);
  rk_path_circle(cr, x, y + radius * 0.14, radius * 1.04);
  rk_fill(cr, rk_rgba(0xffe6c0, palette->high_contrast ? 0.9 : 0.24));
  rk_path_circle(cr, x, y, radius);
  rk_fill(cr, colors.well);
}
