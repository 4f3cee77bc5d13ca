#include "draw/rollers/roll-grid.h"

#include <math.h>

#include "draw/label.h"
#include "draw/shapes.h"

#define CELL 16.0                       /* pixels, where there is room */
#define CELLS_ACROSS (RK_DIE_FACES + 1) /* with the faces along the edge */
#define LINE 17.0

/* Each fate has a shape as well as a colour: plain, round, outlined or solid. */
static void paint_cell(cairo_t *cr, const RkPalette *palette, RkFate fate, RkRect cell,
                       const char *text) {
  const RkRect inner = rk_rect_inset(cell, 0.75, 0.75);
  const bool is_solid = fate == RK_FATE_FAILS || fate == RK_FATE_FINISHES;
  const double radius = fate == RK_FATE_FINISHES ? inner.width / 2 : 2;
  if (fate == RK_FATE_INSURED) {
    rk_path_rounded(cr, rk_rect_inset(inner, 0.75, 0.75), radius);
    rk_stroke(cr, palette->tones[RK_TONE_ACCENT], 1.5);
  } else {
    rk_path_rounded(cr, inner, radius);
    rk_fill(cr, fate == RK_FATE_FITS
                    ? rk_color_fade(palette->tones[RK_TONE_GOOD], 0.2)
                    : palette->tones[fate == RK_FATE_FAILS ? RK_TONE_BAD : RK_TONE_GOLD]);
  }
  rk_paint_label(cr, palette, text, cell,
                 (RkLabelStyle){cell.height * 0.64, is_solid ? palette->card : palette->text,
                                is_solid ? RK_WEIGHT_BOLD : RK_WEIGHT_REGULAR});
}

static void paint_face(cairo_t *cr, const RkPalette *palette, int face, RkRect cell) {
  const char text[] = {(char)('0' + face), '\0'};
  rk_paint_label(cr, palette, text, cell,
                 (RkLabelStyle){cell.height * 0.64, palette->dim_text, RK_WEIGHT_BOLD});
}

static void paint_cells(cairo_t *cr, const RkPalette *palette, RkOutlook outlook, RkRect square) {
  for (int i = 0; i < rk_outlook_n_rolls(outlook); i++) {
    const RkRoll roll = rk_outlook_roll(outlook, i);
    RkRect cell = rk_rect_cell(square, RK_DIE_FACES, RK_DIE_FACES, i);
    cell.y += outlook.n_dice == 1 ? (square.height - cell.height) / 2 : 0;
    char total[4];
    g_snprintf(total, sizeof total, "%d", rk_roll_total(roll));
    paint_cell(cr, palette, rk_outlook_fate(outlook, roll), cell, total);
  }
}

static void paint_grid(cairo_t *cr, const RkPalette *palette, RkOutlook outlook, RkRect square) {
  const double size = floor(square.width / CELLS_ACROSS);
  for (int face = 1; face <= RK_DIE_FACES && outlook.n_dice == 2; face++) {
    paint_face(cr, palette, face, (RkRect){square.x + face * size, square.y, size, size});
    paint_face(cr, palette, face, (RkRect){square.x, square.y + face * size, size, size});
  }
  const double edge = outlook.n_dice == 2 ? size : size / 2;
  paint_cells(cr, palette, outlook,
              (RkRect){square.x + edge, square.y + edge, size * RK_DIE_FACES, size * RK_DIE_FACES});
}

static void paint_key_line(cairo_t *cr, const RkPalette *palette, RkFate fate, const char *text,
                           RkRect line) {
  paint_cell(cr, palette, fate, rk_rect_around(line.x + 7, rk_rect_center_y(line), 14, 14), "");
  rk_paint_label(cr, palette, text, (RkRect){line.x + 20, line.y, line.width - 20, line.height},
                 (RkLabelStyle){12.5, palette->text, .align = RK_ALIGN_LEFT, .wraps = true});
}

void rk_paint_small_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const double side = fmin(width, height);
  paint_cells(cr, palette, *(const RkOutlook *)data, (RkRect){0, 0, side, side});
}

void rk_paint_keyed_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkKeyedGrid *grid = data;
  const double side = fmin(CELL * CELLS_ACROSS, fmin(height, width / 2));
  const double pitch = (height - CELL) / RK_N_FATES;
  const double x = side + 12;
  double y = CELL;
  paint_grid(cr, palette, grid->outlook, (RkRect){0, 0, side, side});
  for (int fate = 0; fate < RK_N_FATES; fate++) {
    if (grid->key[fate][0] == '\0')
      continue;
    paint_key_line(cr, palette, (RkFate)fate, grid->key[fate], (RkRect){x, y, width - x, pitch});
    y += pitch;
  }
}

void rk_paint_grid_pair(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkGridPair *pair = data;
  const RkRect key = {0, height - 2 * LINE - 2, width, 2 * LINE + 2};
  for (int fate = 0; fate < RK_N_FATES; fate++)
    paint_key_line(cr, palette, (RkFate)fate, pair->key[fate], rk_rect_cell(key, 2, 2, fate));
  for (int i = 0; i < 2; i++) {
    RkRect rest = rk_rect_column((RkRect){0, 0, width, key.y - 6}, i, 2, 8);
    const double side = fmin(CELL * CELLS_ACROSS, rest.width);
    rk_paint_label(cr, palette, pair->titles[i], rk_rect_cut_top(&rest, LINE, 0),
                   (RkLabelStyle){13, palette->text, RK_WEIGHT_BOLD});
    rk_paint_label(cr, palette, pair->boards[i], rk_rect_cut_top(&rest, LINE, 0),
                   (RkLabelStyle){12.5, palette->dim_text});
    const RkRect room = rk_rect_cut_top(&rest, CELL * CELLS_ACROSS, 2);
    paint_grid(cr, palette, pair->outlooks[i],
               rk_rect_around(rk_rect_center_x(room), rk_rect_center_y(room), side, side));
    rk_paint_label(cr, palette, pair->counts[i], rest,
                   (RkLabelStyle){13, palette->text, RK_WEIGHT_BOLD});
  }
}
