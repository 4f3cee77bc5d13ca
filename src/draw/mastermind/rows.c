/* The rows of guesses, with their key pegs and scores. */
#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

typedef enum {
  STRIP_PLAIN,
  STRIP_POINTED,
  STRIP_OPEN,
  STRIP_WON,
  STRIP_CORRECTED,
} StripStyle;

typedef struct {
  double first_x, pitch;
  int number;
  int length;
  StripStyle style;
  gboolean flagged;
} Strip;

typedef struct {
  double first_x, pitch;
  double length;
  RkPeg pegs[RK_CODE_MAX_LENGTH];
} Guess;

typedef struct {
  double progress;
  RkScore score;
  int length;
  gboolean scored;
} Keys;

static void paint_flag(cairo_t *cr, const RkPalette *palette, const char *number, RkRect box) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double x = rk_rect_center_x(box);
  const double y = rk_rect_center_y(box);
  const double reach = box.width * 0.56;
  cairo_move_to(cr, x, y - reach);
  cairo_line_to(cr, x + reach, y);
  cairo_line_to(cr, x, y + reach);
  cairo_line_to(cr, x - reach, y);
  rk_fill(cr, colors.alarm);
  rk_paint_label(cr, palette, number, rk_rect_inset(box, box.width * 0.14, 0),
                 (RkLabelStyle){box.height * 0.28, colors.well, RK_WEIGHT_HEAVY});
}

/* A row under correction takes the colour of the tray, where its new score is chosen. */
static RkColor strip_color(const RkCodeColors *colors, const Strip *strip) {
  if (strip->style == STRIP_CORRECTED)
    return colors->tray;
  if (strip->flagged)
    return rk_color_shade(colors->doubted_strip, strip->style == STRIP_PLAIN ? 0 : 0.1);
  return strip->style == STRIP_PLAIN ? colors->strip : colors->open_strip;
}

static void paint_strip(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Strip *strip = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = height;
  const RkRect rect = {0, 0.03 * u, width, 0.94 * u};
  rk_path_rounded(cr, rect, 0.2 * u);
  rk_fill(cr, strip_color(&colors, strip));
  if (strip->style >= STRIP_OPEN || strip->flagged) {
    const double line = fmax(1.5, (strip->style >= STRIP_WON ? 0.06 : 0.04) * u);
    rk_path_rounded(cr, rk_rect_inset(rect, line / 2, line / 2), 0.2 * u - line / 2);
    rk_stroke(cr, strip->style >= STRIP_OPEN ? colors.gold : colors.alarm, line);
  }

  char number[12];
  g_snprintf(number, sizeof number, "%d", strip->number);
  const RkRect box = {0.11 * u, 0, 0.52 * u, u};
  if (strip->flagged)
    paint_flag(cr, palette, number, box);
  else
    rk_paint_label(cr, palette, number, box, (RkLabelStyle){0.28 * u, colors.text, RK_WEIGHT_BOLD});
  for (int place = 0; place < strip->length; place++)
    rk_paint_hole(cr, palette, strip->first_x + place * strip->pitch, floor(u / 2), 0.17 * u);
}

static void paint_guess(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Guess *guess = data;
  for (int place = 0; place < guess->length; place++)
    rk_paint_peg(cr, palette, guess->first_x + place * guess->pitch, floor(height / 2),
                 &guess->pegs[place]);
}

static void paint_dropping_key(cairo_t *cr, RkPoint hole, double u, RkKeyPeg kind, double fall) {
  const double height = 1 - rk_ease_bounce(fall);
  rk_paint_key_peg(cr, hole.x, hole.y - 0.13 * u * height, 0.135 * u * (1 + 0.35 * height), kind);
}

static void paint_keys(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Keys *keys = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = height;
  const int columns = (keys->length + 1) / 2;
  const int count = keys->scored ? keys->score.bulls + keys->score.hits : 0;
  const RkRect plate = {0.14 * u, 0.11 * u, (columns * 0.35 + 0.08) * u, 0.78 * u};
  rk_path_rounded(cr, plate, 0.17 * u);
  rk_fill(cr, keys->scored ? colors.key_plate : rk_color_fade(colors.key_plate, 0.16));

  RkScore landed = {0};
  for (int i = 0; i < keys->length; i++) {
    const int line = i / columns;
    const RkPoint hole = {plate.x + (0.215 + i % columns * 0.35) * u, (0.325 + line * 0.35) * u};
    /* Only a dimple: a dark hole would pass for a bull. */
    rk_path_circle(cr, hole.x, hole.y, 0.045 * u);
    rk_fill(cr, rk_color_fade(colors.well, keys->scored ? 0.25 : 0.6));
    const double fall = i < count ? rk_stagger(keys->progress, i, count) : 0;
    if (fall <= 0)
      continue;
    const bool bull = i < keys->score.bulls;
    paint_dropping_key(cr, hole, u, bull ? RK_KEY_PEG_BULL : RK_KEY_PEG_HIT, fall);
    landed.bulls += bull;
    landed.hits += !bull;
  }
  if (!keys->scored || keys->progress <= 0)
    return;
  char number[12];
  g_snprintf(number, sizeof number, "%d", rk_score_number(landed));
  rk_paint_label(cr, palette, number, (RkRect){width - 0.98 * u, 0, 0.78 * u, u},
                 (RkLabelStyle){0.46 * u, colors.gold, RK_WEIGHT_HEAVY, RK_ALIGN_RIGHT});
}

static StripStyle strip_style(const RkCodeScene *scene, int row) {
  const RkMastermind *board = scene->board;
  if (board->phase == RK_MASTERMIND_SOLVED && row == board->n_clues - 1 && scene->keys_left <= 0)
    return STRIP_WON;
  const bool open = scene->entry == RK_ENTRY_SCORE
                        ? row == scene->score_row
                        : row == board->n_clues && rk_code_scene_has_open_row(scene);
  if (open)
    return row < board->n_clues ? STRIP_CORRECTED : STRIP_OPEN;
  const bool is_next = row == board->n_clues && scene->is_setting_up;
  const int spot = is_next ? RK_CODE_SPOT_NEXT_ROW : RK_CODE_SPOT_ROW + row;
  return scene->hovered == spot && !scene->drag.active ? STRIP_POINTED : STRIP_PLAIN;
}

static Keys row_keys(const RkCodeScene *scene, int row) {
  const RkMastermind *board = scene->board;
  Keys keys = {.progress = 1, .length = board->rules.size.length};
  if (scene->entry == RK_ENTRY_SCORE && row == scene->score_row && scene->has_score) {
    keys.scored = TRUE;
    keys.score = scene->score;
  } else if (row < board->n_clues) {
    keys.scored = !rk_mastermind_secret_is_unfinished(board);
    keys.score = board->clues[row].score;
    keys.progress = row == board->n_clues - 1 ? 1 - scene->keys_left : 1;
  }
  return keys;
}

static void compose_guess(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          RkRect rect, RkCode code) {
  Guess guess = {rk_code_layout_peg(layout, 0, 0).x - layout->window.x, layout->pitch, code.length};
  for (int place = 0; place < code.length; place++)
    guess.pegs[place] = rk_code_scene_peg(scene, layout, code.digits[place]);
  rect.width -= rk_code_layout_keys(layout, 0).width - 0.1 * layout->unit;
  RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_guess, &guess);
}

/* The newest row's pegs, while they drop in or dance. */
static void compose_lively_guess(RkCanvas *canvas, const RkCodeScene *scene,
                                 const RkCodeLayout *layout, int row) {
  const bool won = scene->board->phase == RK_MASTERMIND_SOLVED;
  const double waves = won ? 2 * (1 - scene->finale_left) : 0;
  for (int place = 0; place < layout->length; place++) {
    const RkPoint at = rk_code_layout_peg(layout, row, place);
    const double arrived = rk_stagger(1 - scene->arrival_left, place, layout->length);
    const double hop = sin(G_PI * rk_stagger(waves - floor(waves), place, layout->length));
    RkPeg peg = rk_code_scene_peg(scene, layout, scene->board->clues[row].guess.digits[place]);
    peg.lift = fmax(1 - rk_ease_out(arrived), hop > 0.01 ? hop : 0);
    peg.fade = 1 - rk_phase(arrived, 0, 0.4);
    rk_compose_peg(canvas, at.x, at.y - 0.3 * layout->unit * peg.lift, &peg);
  }
}

static void compose_row(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                        int row, bool lively) {
  const RkMastermind *board = scene->board;
  if (row == board->n_clues && scene->banner[0] != '\0')
    return;
  const double shake = rk_code_scene_shake(scene, layout, RK_CODE_SPOT_ROW + row);
  RkRect rect = rk_code_layout_row(layout, row);
  const Strip strip = {rk_code_layout_peg(layout, row, 0).x - rect.x,
                       layout->pitch,
                       row + 1,
                       layout->length,
                       strip_style(scene, row),
                       row < board->n_clues && scene->flagged[row]};
  const Keys keys = row_keys(scene, row);
  RK_CANVAS_ADD(canvas, rect, paint_strip, &strip);
  RK_CANVAS_ADD(canvas, rk_code_layout_keys(layout, row), paint_keys, &keys);
  rect.x += shake;
  if (row < board->n_clues && !lively)
    compose_guess(canvas, scene, layout, rect, board->clues[row].guess);
  else if (row == board->n_clues && scene->entry == RK_ENTRY_SECRET && board->unscored.length > 0)
    compose_guess(canvas, scene, layout, rect, board->unscored);
}

static void paint_thumb(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  rk_path_rounded(cr, (RkRect){0, 0, width, height}, width);
  rk_fill(cr, rk_code_colors(palette).gold);
}

static void compose_thumb(RkCanvas *canvas, const RkCodeLayout *layout) {
  const RkRect window = layout->window;
  const double share = (double)layout->rows / (layout->rows + layout->most_back);
  const double height = fmax(window.height * share, layout->unit / 2);
  const double y = window.y + (window.height - height) * layout->scroll / layout->most_back;
  const RkRect rect = {window.x + window.width + 0.04 * layout->unit, y,
                       fmax(2, 0.07 * layout->unit), height};
  RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_thumb, &layout->rows);
}

void rk_compose_code_rows(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const RkMastermind *board = scene->board;
  const int newest = board->n_clues - 1;
  const bool dances = board->phase == RK_MASTERMIND_SOLVED && scene->finale_left > 0;
  const bool lively = newest >= 0 && (dances || scene->arrival_left > 0);
  const bool playable =
      scene->scores_by_hand ? board->secret.length == 0 : scene->entry == RK_ENTRY_GUESS;

  canvas->clip = layout->window;
  for (int row = (int)layout->scroll; row < layout->scroll + layout->rows; row++)
    compose_row(canvas, scene, layout, row, lively && row == newest);
  for (int row = 0; row <= newest; row++)
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_ROW + row, playable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                       rk_code_layout_row(layout, row));
  if (scene->is_setting_up && scene->entry == RK_ENTRY_SECRET && !rk_mastermind_is_over(board))
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_NEXT_ROW, RK_SPOT_ROUNDED,
                       rk_code_layout_row(layout, board->n_clues));
  canvas->clip = layout->frame;
  if (lively && layout->scroll + layout->rows > newest)
    compose_lively_guess(canvas, scene, layout, newest);
  canvas->clip = rk_canvas_bounds(canvas);
  if (layout->most_back > 0)
    compose_thumb(canvas, layout);
}
