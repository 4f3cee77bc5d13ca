/* The rows of guesses, on their strips. */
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
  double first_x, pitch, unit;
  const char *caption; /* in place of the key pegs, for a puzzle's answer; or NULL */
  int number;
  int length;
  StripStyle style;
  gboolean flagged;
  gint64 lit; /* wide, so that there is no padding to compare */
} Strip;

typedef struct {
  double first_x, pitch;
  double length;
  RkPeg pegs[RK_CODE_MAX_LENGTH];
} Guess;

/* A flagged row has its number on a diamond, and a lit one on an arrow. */
static void paint_number(cairo_t *cr, const RkPalette *palette, const Strip *strip, double height) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = strip->unit;
  const double x = 0.37 * u;
  const double y = height / 2;
  const double reach = fmin(0.29 * u, 0.48 * height);
  if (strip->flagged) {
    cairo_move_to(cr, x, y - reach);
    cairo_line_to(cr, x + reach, y);
    cairo_line_to(cr, x, y + reach);
    cairo_line_to(cr, x - reach, y);
    rk_fill(cr, colors.alarm);
  } else if (strip->lit) {
    cairo_move_to(cr, x - 0.26 * u, y - 0.8 * reach);
    cairo_line_to(cr, x + 0.13 * u, y - 0.8 * reach);
    cairo_line_to(cr, x + 0.34 * u, y);
    cairo_line_to(cr, x + 0.13 * u, y + 0.8 * reach);
    cairo_line_to(cr, x - 0.26 * u, y + 0.8 * reach);
    rk_fill(cr, colors.well);
  }
  char number[12];
  g_snprintf(number, sizeof number, "%d", strip->number);
  const bool is_set_off = strip->flagged || strip->lit;
  const RkColor ink = strip->flagged ? colors.well : strip->lit ? colors.gold : colors.text;
  rk_paint_label(cr, palette, number, rk_rect_around(x, y, (is_set_off ? 0.38 : 0.52) * u, height),
                 (RkLabelStyle){fmax(0.28 * u, fmin(10, 0.4 * u)), ink,
                                is_set_off ? RK_WEIGHT_HEAVY : RK_WEIGHT_BOLD});
}

/* A row under correction takes the colour of the tray, where its new score is chosen. */
static RkColor strip_color(const RkCodeColors *colors, const Strip *strip) {
  if (strip->style == STRIP_CORRECTED)
    return colors->tray;
  if (strip->flagged)
    return rk_color_shade(colors->doubted_strip, strip->style == STRIP_PLAIN ? 0 : 0.1);
  return strip->style == STRIP_PLAIN ? colors->strip : colors->open_strip;
}

/* It fades before the points, which are gold too. */
static void paint_spotlight(cairo_t *cr, RkColor light, RkRect rect, double radius) {
  const RkColor beam[] = {light, rk_color_fade(light, 0.85), rk_color_fade(light, 0.7),
                          rk_color_fade(light, 0.5), rk_color_fade(light, 0.05)};
  rk_path_rounded(cr, rect, radius);
  rk_set_linear(cr, 0, 0, 0.9 * rect.width, 0, beam, G_N_ELEMENTS(beam));
  cairo_fill(cr);
}

static void paint_strip(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Strip *strip = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = strip->unit;
  const double corner = 0.2 * height;
  const RkRect rect = {0, 0.03 * height, width, 0.94 * height};
  rk_path_rounded(cr, rect, corner);
  rk_fill(cr, strip_color(&colors, strip));
  if (strip->lit && !strip->flagged)
    paint_spotlight(cr, colors.spotlight, rect, corner);
  if (strip->style >= STRIP_OPEN || strip->flagged) {
    const double line = fmax(1.5, (strip->style >= STRIP_WON ? 0.06 : 0.04) * height);
    rk_path_rounded(cr, rk_rect_inset(rect, line / 2, line / 2), corner - line / 2);
    rk_stroke(cr, strip->style >= STRIP_OPEN ? colors.gold : colors.alarm, line);
  }

  const double end = strip->first_x + (strip->length - 0.4) * strip->pitch;
  if (strip->number > 0)
    paint_number(cr, palette, strip, height);
  rk_paint_label(cr, palette, strip->caption, (RkRect){end, 0, width - end - 0.2 * u, height},
                 (RkLabelStyle){0.36 * u, colors.gold, RK_WEIGHT_BOLD});
  for (int place = 0; place < strip->length; place++)
    rk_paint_hole(cr, palette, strip->first_x + place * strip->pitch, floor(height / 2),
                  fmin(0.17 * u, 0.22 * height));
}

/* One more strip, which fades away into three dots. */
static void paint_tail(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *unit) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = *(const double *)unit;
  const RkRect rect = {0, 0.03 * u, width, height + u};
  rk_path_rounded(cr, rect, 0.2 * u);
  rk_set_vertical(cr, (RkRect){0, 0, width, height}, colors.strip, rk_color_fade(colors.strip, 0));
  cairo_fill(cr);
  for (int dot = -1; dot <= 1; dot++)
    rk_path_circle(cr, width / 2 + dot * 0.26 * u, height / 2, 0.055 * u);
  rk_fill(cr, colors.text);
}

/* The line that a puzzle's answer is written under, as in a sum. */
static void paint_rule(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  rk_path_rounded(cr, rk_rect_around(width / 2, height / 2, width - height, 0.22 * height), height);
  rk_fill(cr, rk_code_colors(palette).gold);
}

static void paint_guess(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Guess *guess = data;
  for (int place = 0; place < guess->length; place++)
    rk_paint_peg(cr, palette, guess->first_x + place * guess->pitch, floor(height / 2),
                 &guess->pegs[place]);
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
  return rk_code_scene_points_at(scene, spot) ? STRIP_POINTED : STRIP_PLAIN;
}

static RkPeg row_peg(const RkCodeScene *scene, const RkCodeLayout *layout, RkCode code, int row,
                     int place) {
  RkPeg peg =
      rk_code_scene_peg(scene, rk_code_layout_peg_radius(layout, row), code.digits[place], place);
  peg.lit = rk_code_scene_points_at(scene, RK_CODE_SPOT_PEG + rk_code_cell_index(row, place));
  /* The answer is what the notes lead to, and wears none of them. */
  if (row == rk_code_scene_answer_row(scene))
    peg.note = peg.place_note = (RkShownNote){0};
  return peg;
}

static void compose_guess(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          int row, RkCode code) {
  RkRect rect = rk_code_layout_row(layout, row);
  Guess guess = {rk_code_layout_peg(layout, row, 0).x - rect.x, layout->pitch, code.length};
  for (int place = 0; place < code.length; place++)
    guess.pegs[place] = row_peg(scene, layout, code, row, place);
  rect.x += rk_code_scene_shake(scene, layout, RK_CODE_SPOT_ROW + row);
  rect.width -= rk_code_layout_keys(layout, row).width - 0.1 * layout->unit;
  RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_guess, &guess);
}

/* The newest row's pegs, while they drop in or dance. */
static void compose_lively_guess(RkCanvas *canvas, const RkCodeScene *scene,
                                 const RkCodeLayout *layout, int row) {
  const bool won = scene->board->phase == RK_MASTERMIND_SOLVED;
  const double waves = won ? 2 * (1 - scene->finale_left) : 0;
  for (int place = 0; place < layout->size.length; place++) {
    const RkPoint at = rk_code_layout_peg(layout, row, place);
    const double arrived = rk_stagger(1 - scene->arrival_left, place, layout->size.length);
    const double hop = sin(G_PI * rk_stagger(waves - floor(waves), place, layout->size.length));
    RkPeg peg = row_peg(scene, layout, scene->board->clues[row].guess, row, place);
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
  const bool is_answer = row == rk_code_scene_answer_row(scene);
  const RkRect rect = rk_code_layout_row(layout, row);
  const Strip strip = {rk_code_layout_peg(layout, row, 0).x - rect.x,
                       layout->pitch,
                       layout->unit,
                       is_answer ? scene->words.answer : NULL,
                       is_answer ? 0 : row + 1,
                       layout->size.length,
                       strip_style(scene, row),
                       row < board->n_clues && scene->flagged[row],
                       row < board->n_clues && scene->lit[row]};
  RK_CANVAS_ADD(canvas, rect, paint_strip, &strip);
  if (is_answer)
    rk_canvas_add(canvas, (RkRect){rect.x, rect.y - layout->gap, rect.width, layout->gap},
                  paint_rule, NULL, 0);
  else
    rk_compose_code_keys(canvas, scene, layout, row);
  if (row < board->n_clues && !lively)
    compose_guess(canvas, scene, layout, row, board->clues[row].guess);
  else if (row == board->n_clues && scene->entry == RK_ENTRY_SECRET && board->unscored.length > 0)
    compose_guess(canvas, scene, layout, row, board->unscored);
}

static bool is_in_view(const RkCodeLayout *layout, int row) {
  return !rk_rect_is_empty(rk_rect_intersect(rk_code_layout_row(layout, row), layout->window));
}

/* With the pencil on, each peg in view is a button, and the row is read out from its number. */
static void add_row_spots(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          int row) {
  const bool playable =
      !scene->is_reviewed &&
      (scene->scores_by_hand ? scene->board->secret.length == 0 : scene->entry == RK_ENTRY_GUESS);
  RkRect rect = rk_code_layout_row(layout, row);
  if (!rk_code_scene_is_marking(scene)) {
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_ROW + row, playable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                       rect);
    return;
  }
  rect.width = floor(rk_code_layout_peg(layout, row, 0).x - layout->pitch / 2) - rect.x;
  rk_canvas_add_spot(canvas, RK_CODE_SPOT_ROW + row, RK_SPOT_LABEL, rect);
  for (int place = 0; is_in_view(layout, row) && place < layout->size.length; place++) {
    rect.x += rect.width;
    rect.width = layout->pitch;
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_PEG + rk_code_cell_index(row, place), RK_SPOT_ROUNDED,
                       rect);
  }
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

  RK_CANVAS_ADD(canvas, layout->tail, paint_tail, &layout->unit);
  canvas->clip = layout->window;
  for (int row = (int)layout->scroll; row < layout->n_rows; row++)
    if (is_in_view(layout, row))
      compose_row(canvas, scene, layout, row, lively && row == newest);
  for (int row = 0; row <= newest; row++)
    add_row_spots(canvas, scene, layout, row);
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
