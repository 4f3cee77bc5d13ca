/* A small Mastermind board. */
#include <math.h>

#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/pegs.h"
#include "draw/props/question-pictures.h"
#include "draw/shapes.h"

/* In heights of a row. */
#define FRAME 0.1
#define PIN_PITCH 0.52
#define PLATE_WIDTH ((RK_PICTURE_PEGS + 0.23) * PIN_PITCH)
#define ROW_WIDTH (RK_PICTURE_PEGS + PLATE_WIDTH + 0.4)

static RkRect place_of_peg(RkRect row, int place) {
  return (RkRect){row.x + (0.1 + place) * row.height, row.y, row.height, row.height};
}

static void fill_outlined(cairo_t *cr, const RkCodeColors *colors) {
  cairo_fill_preserve(cr);
  rk_stroke(cr, colors->line, 1);
}

static void paint_secret(cairo_t *cr, const RkPalette *palette, RkRect row) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = row.height;
  rk_path_rounded(
      cr, (RkRect){row.x + 0.05 * u, row.y + 0.05 * u, (RK_PICTURE_PEGS + 0.1) * u, 0.86 * u}, u);
  rk_set_color(cr, colors.well);
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_color_fade(colors.gold, 0.7), fmax(1, 0.025 * u));
  for (int place = 0; place < RK_PICTURE_PEGS; place++)
    rk_paint_label(cr, palette, "?", rk_rect_part(place_of_peg(row, place), 0, 0, 1, 0.96),
                   (RkLabelStyle){0.6 * u, colors.gold, RK_WEIGHT_HEAVY});
}

static void paint_score(cairo_t *cr, const RkCodeColors *colors, const RkPictureClue *clue,
                        RkRect row) {
  const double pitch = PIN_PITCH * row.height;
  const double x = row.x + (ROW_WIDTH - 0.15 - PLATE_WIDTH / 2) * row.height;
  const double y = rk_rect_center_y(row);
  rk_path_rounded(cr, rk_rect_around(x, y, PLATE_WIDTH * row.height, 1.23 * pitch), 0.4 * pitch);
  rk_fill(cr, colors->key_plate);
  for (int i = 0; i < RK_PICTURE_PEGS; i++) {
    const double hole = x + (i - (RK_PICTURE_PEGS - 1) / 2.0) * pitch;
    /* Only a dimple: a dark hole would pass for a bull. */
    rk_path_circle(cr, hole, y, 0.13 * pitch);
    rk_fill(cr, rk_color_fade(colors->well, 0.25));
    if (i < clue->bulls + clue->hits)
      rk_paint_key_peg(cr, hole, y, 0.386 * pitch,
                       i < clue->bulls ? RK_KEY_PEG_BULL : RK_KEY_PEG_HIT);
  }
}

static void paint_clue(cairo_t *cr, const RkPalette *palette, const RkPictureClue *clue,
                       RkRect row) {
  const RkCodeColors colors = rk_code_colors(palette);
  rk_path_rounded(cr, rk_rect_inset(row, 0, 0.025 * row.height), 0.18 * row.height);
  rk_set_color(cr, colors.strip);
  fill_outlined(cr, &colors);
  for (int place = 0; place < RK_PICTURE_PEGS; place++) {
    const RkPeg peg = {.radius = 0.43 * row.height, .digit = clue->digits[place]};
    rk_paint_peg(cr, palette, rk_rect_center_x(place_of_peg(row, place)), rk_rect_center_y(row),
                 &peg);
  }
  paint_score(cr, &colors, clue, row);
}

static void paint_picture(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const RkPictureClue *clues = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const int rows = RK_PICTURE_CLUES + 1;
  const RkRect all = {0, 0, width, height};
  const RkRect room = rk_rect_part(all, 0.03, 0.03, 0.97, 0.995 - RK_CLUES_LEGEND_SHARE);
  const double u = fmin(room.width / (ROW_WIDTH + 2 * FRAME), room.height / (rows + 2 * FRAME));
  const RkRect inside = rk_rect_around(width / 2, rk_rect_center_y(room), ROW_WIDTH * u, rows * u);
  const RkRect board = rk_rect_inset(inside, -FRAME * u, -FRAME * u);

  rk_path_rounded(cr, all, RK_BOARD_RADIUS);
  rk_set_vertical(cr, all, colors.table_middle, colors.table_edge);
  cairo_fill(cr);
  rk_path_rounded(cr, board, 0.26 * u);
  rk_set_vertical(cr, board, colors.wood_top, colors.wood_bottom);
  fill_outlined(cr, &colors);
  paint_secret(cr, palette, rk_rect_row(inside, 0, rows, 0));
  for (int i = 0; i < RK_PICTURE_CLUES; i++)
    paint_clue(cr, palette, &clues[i], rk_rect_row(inside, i + 1, rows, 0));
}

void rk_compose_clues_picture(RkCanvas *canvas, const RkPictureClue clues[RK_PICTURE_CLUES],
                              RkRect rect) {
  rk_canvas_add(canvas, rk_rect_snap(rect), paint_picture, clues, RK_PICTURE_CLUES * sizeof *clues);
}
