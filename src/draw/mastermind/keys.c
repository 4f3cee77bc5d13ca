/* The key pegs at the end of a row, and the points that they are worth. */
#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

typedef struct {
  double unit;
  double progress;
  RkScore score;
  int length;
  gboolean scored;
  gint64 has_points; /* wide, so that there is no padding to compare */
} Keys;

typedef struct {
  RkRect rect;
  double pitch;
  int columns;
} Plate;

/* The pegs stand in two lines, unless the row is low or there are no points to leave room for. */
static Plate place_plate(const Keys *keys, double width, double height) {
  const double u = keys->unit;
  const int lines = keys->has_points && height >= 0.75 * u ? 2 : 1;
  const int columns = (keys->length + lines - 1) / lines;
  const double room = width - (keys->has_points ? 0.88 : 0.3) * u;
  const double pitch =
      lines == 2 ? 0.35 * height : fmin(0.6 * height, fmin(0.44 * u, room / (columns + 0.23)));
  const double tall = (lines + 0.23) * pitch;
  return (Plate){{0.14 * u, (height - tall) / 2, (columns + 0.23) * pitch, tall}, pitch, columns};
}

static void paint_dropping_key(cairo_t *cr, RkPoint hole, double pitch, RkKeyPeg kind,
                               double fall) {
  const double height = 1 - rk_ease_bounce(fall);
  rk_paint_key_peg(cr, hole.x, hole.y - 0.37 * pitch * height, 0.386 * pitch * (1 + 0.35 * height),
                   kind);
}

static void paint_keys(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Keys *keys = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = keys->unit;
  const Plate plate = place_plate(keys, width, height);
  const int count = keys->scored ? keys->score.bulls + keys->score.hits : 0;
  rk_path_rounded(cr, plate.rect, 0.49 * plate.pitch);
  rk_fill(cr, keys->scored ? colors.key_plate : rk_color_fade(colors.key_plate, 0.16));

  RkScore landed = {0};
  for (int i = 0; i < keys->length; i++) {
    const int line = i / plate.columns;
    const RkPoint hole = {plate.rect.x + (0.615 + i % plate.columns) * plate.pitch,
                          plate.rect.y + (0.615 + line) * plate.pitch};
    /* Only a dimple: a dark hole would pass for a bull. */
    rk_path_circle(cr, hole.x, hole.y, 0.13 * plate.pitch);
    rk_fill(cr, rk_color_fade(colors.well, keys->scored ? 0.25 : 0.6));
    const double fall = i < count ? rk_stagger(keys->progress, i, count) : 0;
    if (fall <= 0)
      continue;
    const bool bull = i < keys->score.bulls;
    paint_dropping_key(cr, hole, plate.pitch, bull ? RK_KEY_PEG_BULL : RK_KEY_PEG_HIT, fall);
    landed.bulls += bull;
    landed.hits += !bull;
  }
  if (!keys->scored || keys->progress <= 0 || !keys->has_points)
    return;
  char number[12];
  g_snprintf(number, sizeof number, "%d", rk_score_number(landed));
  const double left = plate.rect.x + plate.rect.width + 0.06 * u;
  rk_paint_label(
      cr, palette, number, (RkRect){left, 0, width - 0.2 * u - left, height},
      (RkLabelStyle){fmin(0.46 * u, 0.6 * height), colors.gold, RK_WEIGHT_HEAVY, RK_ALIGN_RIGHT});
}

void rk_compose_code_keys(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          int row) {
  const RkMastermind *board = scene->board;
  Keys keys = {layout->unit, 1, .length = layout->size.length, .has_points = !scene->hides_points};
  if (scene->entry == RK_ENTRY_SCORE && row == scene->score_row && scene->has_score) {
    keys.scored = TRUE;
    keys.score = scene->score;
  } else if (row < board->n_clues) {
    keys.scored = !rk_mastermind_secret_is_unfinished(board);
    keys.score = board->clues[row].score;
    keys.progress = row == board->n_clues - 1 ? 1 - scene->keys_left : 1;
  }
  RK_CANVAS_ADD(canvas, rk_code_layout_keys(layout, row), paint_keys, &keys);
}
