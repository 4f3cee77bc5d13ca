#include "draw/mastermind/layout.h"

#include <math.h>

/* In units. */
#define MARGIN 0.17
#define RIM 0.16
#define NUMBER_WIDTH 0.66
#define PITCH 1.08
#define KEY_PITCH 0.36
#define SCORE_WIDTH 1.3
#define SECRET_HEIGHT 1.12
#define TRAY_RIM 0.06
#define TRAY_END 0.16
#define CAPTION_WIDTH 1.3
#define BAND_HEIGHT 0.95
#define LEAST_SIDE 2.5
#define MOST_SIDE 3.9

#define COMFORTABLE_UNIT 48.0 /* pixels */

enum {
  FEWEST_ROWS = 5,
  USUAL_ROWS = 8,
  MOST_ROWS = 12,
  TRAY_BUTTONS = 2,
};

typedef struct {
  double unit;
  int rows;
  int tray_lines;
  bool band;
} Fit;

static double keys_width(int length) {
  return ceil(length / 2.0) * KEY_PITCH + SCORE_WIDTH;
}

static double frame_width(int length) {
  return 2 * RIM + NUMBER_WIDTH + length * PITCH + keys_width(length);
}

static int digit_columns(int symbols, int lines) {
  return (symbols + TRAY_BUTTONS + lines - 1) / lines;
}

static double pad_line_width(int length) {
  return CAPTION_WIDTH + length + 1;
}

/* Wide enough for digits and for scores, so that the board stays put when one gives way. */
static double tray_width(const RkCodeScene *scene, int lines) {
  const RkCodeSize size = scene->board->rules.size;
  const double pad = scene->scores_by_hand ? pad_line_width(size.length) * 2 / lines : 0;
  return fmax(digit_columns(size.symbols, lines), pad) + 2 * TRAY_END;
}

static double height_without_rows(int tray_lines, bool band) {
  return 3 * MARGIN + 2 * RIM + SECRET_HEIGHT + tray_lines + 2 * TRAY_RIM +
         (band ? BAND_HEIGHT : 0);
}

static Fit fit_lines(const RkCodeScene *scene, double width, double height, int lines, bool band) {
  const double fixed = height_without_rows(lines, band);
  const double wide = fmax(frame_width(scene->board->rules.size.length), tray_width(scene, lines));
  const double widest = width / (wide + MARGIN);
  const double wanted = fmax(COMFORTABLE_UNIT, height / (fixed + USUAL_ROWS));
  const int room = (int)(height / fmax(1, fmin(wanted, widest)) - fixed + 1e-6);
  const int rows = scene->most_rows > 0 ? scene->most_rows : CLAMP(room, FEWEST_ROWS, MOST_ROWS);
  return (Fit){fmax(1, floor(fmin(widest, height / (fixed + rows)))), rows, lines, band};
}

static Fit fit(const RkCodeScene *scene, double width, double height, bool band) {
  const Fit one = fit_lines(scene, width, height, 1, band);
  const Fit two = fit_lines(scene, width, height, 2, band);
  return one.unit >= fmin(two.unit * 0.9, COMFORTABLE_UNIT) ? one : two;
}

static double side_room(int length, double width, double unit) {
  return (width / unit - frame_width(length)) / 2;
}

static void place_sides(RkCodeLayout *layout, double room) {
  const double u = layout->unit;
  const double gap = fmin(0.5, 0.22 + (room - LEAST_SIDE) * 0.15) * u;
  const double width = fmin(MOST_SIDE * u, room * u - 2 * gap);
  const RkRect frame = layout->frame;
  layout->left = rk_rect_snap((RkRect){frame.x - gap - width, frame.y, width, frame.height});
  layout->right = rk_rect_snap((RkRect){frame.x + frame.width + gap, frame.y, width, frame.height});
}

static void place_scroll(RkCodeLayout *layout, const RkCodeScene *scene) {
  const RkMastermind *board = scene->board;
  const bool has_last_row =
      !rk_mastermind_is_over(board) || (scene->banner[0] != '\0' && layout->rows > 1);
  const int in_use = board->n_clues + has_last_row;
  layout->most_back = MAX(0, in_use - layout->rows);
  layout->scroll = layout->most_back - CLAMP(scene->rows_back, 0, layout->most_back);
}

RkCodeLayout rk_code_layout(const RkCodeScene *scene, double width, double height) {
  const RkMastermind *board = scene->board;
  const int length = board->rules.size.length;
  Fit chosen = fit(scene, width, height, false);
  if (scene->n_players > 0 && side_room(length, width, chosen.unit) < LEAST_SIDE)
    chosen = fit(scene, width, height, true);

  const double u = chosen.unit;
  RkCodeLayout layout = {
      .unit = u,
      .pitch = round(PITCH * u),
      .length = length,
      .symbols = board->rules.size.symbols,
      .rows = board->limit > 0 ? MIN(board->limit, chosen.rows) : chosen.rows,
      .tray_lines = chosen.tray_lines,
  };
  const double used = height_without_rows(chosen.tray_lines, chosen.band) + layout.rows;
  const double top = (height - used * u) / 2 + (MARGIN + (chosen.band ? BAND_HEIGHT : 0)) * u;
  const RkRect frame =
      rk_rect_snap((RkRect){(width - frame_width(length) * u) / 2, top, frame_width(length) * u,
                            (2 * RIM + SECRET_HEIGHT + layout.rows) * u});
  const double rim = round(RIM * u);
  layout.frame = frame;
  layout.window = rk_rect_snap((RkRect){frame.x + rim, frame.y + (RIM + SECRET_HEIGHT) * u,
                                        frame.width - 2 * rim, layout.rows * u});
  layout.secret = rk_rect_snap((RkRect){layout.window.x + (NUMBER_WIDTH - 0.1) * u, frame.y + rim,
                                        length * layout.pitch + 0.2 * u, 1.02 * u});
  const double tray = tray_width(scene, chosen.tray_lines) * u;
  layout.tray = rk_rect_snap((RkRect){(width - tray) / 2, frame.y + frame.height + MARGIN * u, tray,
                                      (chosen.tray_lines + 2 * TRAY_RIM) * u});

  const double room = side_room(length, width, u);
  if (chosen.band)
    layout.band = rk_rect_snap(
        (RkRect){frame.x, frame.y - BAND_HEIGHT * u, frame.width, (BAND_HEIGHT - 0.1) * u});
  else if (room >= LEAST_SIDE && scene->most_rows == 0)
    place_sides(&layout, room);
  place_scroll(&layout, scene);
  return layout;
}

RkRect rk_code_layout_row(const RkCodeLayout *layout, int row) {
  return (RkRect){layout->window.x, layout->window.y + round((row - layout->scroll) * layout->unit),
                  layout->window.width, layout->unit};
}

RkRect rk_code_layout_keys(const RkCodeLayout *layout, int row) {
  RkRect rect = rk_code_layout_row(layout, row);
  const double width = round(keys_width(layout->length) * layout->unit);
  rect.x += rect.width - width;
  rect.width = width;
  return rect;
}

static double first_place_edge(const RkCodeLayout *layout) {
  return layout->window.x + round(NUMBER_WIDTH * layout->unit);
}

static double place_x(const RkCodeLayout *layout, int place) {
  return round(first_place_edge(layout) + (place + 0.5) * layout->pitch);
}

RkPoint rk_code_layout_peg(const RkCodeLayout *layout, int row, int place) {
  return (RkPoint){place_x(layout, place),
                   floor(rk_rect_center_y(rk_code_layout_row(layout, row)))};
}

RkPoint rk_code_layout_secret_peg(const RkCodeLayout *layout, int place) {
  return (RkPoint){place_x(layout, place), floor(rk_rect_center_y(layout->secret))};
}

RkPoint rk_code_layout_slot(const RkCodeLayout *layout, const RkCodeScene *scene, int slot) {
  if (scene->entry == RK_ENTRY_SECRET)
    return rk_code_layout_secret_peg(layout, slot);
  return rk_code_layout_peg(layout, scene->board->n_clues, slot);
}

/* A cell of a line that starts `start` units from the tray's middle. */
static RkPoint tray_point(const RkCodeLayout *layout, double start, int column, int line) {
  const double u = layout->unit;
  return (RkPoint){round(rk_rect_center_x(layout->tray) + start * u) + column * u,
                   round(layout->tray.y + (TRAY_RIM + 0.5) * u) + line * u};
}

RkPoint rk_code_layout_tray_cell(const RkCodeLayout *layout, int cell) {
  const int columns = digit_columns(layout->symbols, layout->tray_lines);
  int column = cell;
  int line = 0;
  if (layout->tray_lines == 2) {
    const bool is_button = cell >= layout->symbols;
    column = is_button ? columns - 1 : cell % (columns - 1);
    line = is_button ? cell - layout->symbols : cell / (columns - 1);
  }
  return tray_point(layout, (1 - columns) / 2.0, column, line);
}

RkPoint rk_code_layout_pad_cell(const RkCodeLayout *layout, bool hits, int number) {
  const double width = pad_line_width(layout->length);
  const double within = number < 0 ? CAPTION_WIDTH / 2 : CAPTION_WIDTH + 0.5;
  if (layout->tray_lines == 2)
    return tray_point(layout, within - width / 2, MAX(number, 0), hits);
  return tray_point(layout, hits ? within : within - width, MAX(number, 0), 0);
}

RkRect rk_code_layout_target(const RkCodeLayout *layout, RkPoint point) {
  return rk_rect_snap(rk_rect_around(point.x, point.y, layout->unit, layout->unit));
}

int rk_code_layout_slot_near(const RkCodeLayout *layout, const RkCodeScene *scene, RkPoint point) {
  int nearest = -1;
  double least = 0.8 * layout->unit;
  for (int slot = 0; slot < layout->length; slot++) {
    const RkPoint center = rk_code_layout_slot(layout, scene, slot);
    const double distance = hypot(point.x - center.x, point.y - center.y);
    if (distance < least) {
      least = distance;
      nearest = slot;
    }
  }
  return nearest;
}

int rk_code_layout_place_at(const RkCodeLayout *layout, double x) {
  const double place = floor((x - first_place_edge(layout)) / layout->pitch);
  return place >= 0 && place < layout->length ? (int)place : -1;
}
