#include "draw/balance/number-line.h"

#include <math.h>
#include <stdlib.h>

#include "draw/balance/materials.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "model/balance/high-low-coach.h"

/* In pixels at a zoom of 1, from the corner of the apron. */
#define MARGIN 44.0
#define BADGE_Y 19.0
#define TRACK_Y 46.0
#define CURSOR_SIZE 28.0

typedef struct {
  RkStage stage;
  RkNumberLine line;
} Line;

double rk_number_line_x(const RkStage *stage, int weight) {
  const double margin = MARGIN * stage->zoom;
  return margin +
         (stage->apron.width - 2 * margin) * (weight - RK_LOWEST_WEIGHT) / (RK_N_WEIGHTS - 1);
}

int rk_number_line_weight(const RkStage *stage, double x) {
  const double left = rk_number_line_x(stage, RK_LOWEST_WEIGHT);
  const double share = (x - left) / fmax(rk_number_line_x(stage, RK_HIGHEST_WEIGHT) - left, 1);
  return RK_LOWEST_WEIGHT + (int)lround(CLAMP(share, 0, 1) * (RK_N_WEIGHTS - 1));
}

static int by_weight(const void *a, const void *b) {
  return ((const RkBadge *)a)->weight - ((const RkBadge *)b)->weight;
}

/* Badges that overlap join up in a row around their common middle. */
static void spread(RkBadge *badges, int count, double pitch, double width) {
  double wanted[RK_MAX_BADGES];
  for (int i = 0; i < count; i++)
    wanted[i] = badges[i].x - i * pitch;
  for (int last = 0; last < count; last++) {
    int first = last;
    double sum = wanted[last];
    while (first > 0 && badges[first - 1].x > sum / (last - first + 1))
      sum += wanted[--first];
    for (int i = first; i <= last; i++)
      badges[i].x = sum / (last - first + 1);
  }
  for (int i = 0; i < count; i++)
    badges[i].x = fmax(pitch, fmin(badges[i].x, width - count * pitch)) + i * pitch;
}

int rk_number_line_badges(const RkStage *stage, const RkNumberLine *line, RkBadge *badges) {
  const double pitch = (RK_BADGE_SIZE + 2) * stage->zoom;
  const int most = (int)(stage->apron.width / pitch) - 1;
  const RkWeightRange range = rk_weighings_range(&line->seen);
  int count = 0;
  for (int off = -RK_N_WEIGHTS; off < RK_N_WEIGHTS; off++)
    for (int weight = RK_LOWEST_WEIGHT; weight <= RK_HIGHEST_WEIGHT && count < most; weight++)
      if (MAX(range.low - weight, weight - range.high) == off &&
          (weight == line->secret || rk_weighings_include(&line->seen, weight)))
        badges[count++] = (RkBadge){weight, rk_number_line_x(stage, weight)};
  qsort(badges, (size_t)count, sizeof badges[0], by_weight);
  spread(badges, count, pitch, stage->apron.width);
  return count;
}

static void paint_number(cairo_t *cr, const RkPalette *palette, int number, RkRect box,
                         RkColor ink) {
  char text[12];
  g_snprintf(text, sizeof text, "%d", number);
  rk_paint_label(cr, palette, text, box, (RkLabelStyle){box.height * 0.58, ink, RK_WEIGHT_HEAVY});
}

static void paint_track(cairo_t *cr, const RkPalette *palette, const Line *line) {
  const RkStage *stage = &line->stage;
  const RkRoomColors colors = rk_room_colors(palette);
  const double zoom = stage->zoom;
  const double y = TRACK_Y * zoom;
  const RkWeightRange range = rk_weighings_range(&line->line.seen);
  const RkWeightRange runs[] = {{RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT}, range};
  for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
    const double left = rk_number_line_x(stage, runs[i].low);
    const RkRect run = {left, y, rk_number_line_x(stage, runs[i].high) - left, 0};
    rk_path_rounded(cr, rk_rect_inset(run, (i == 0 ? -5 : -2) * zoom, -4.5 * zoom), 4.5 * zoom);
    rk_fill(cr, i == 0 ? colors.groove : colors.range);
  }
  for (int weight = 20; weight <= RK_HIGHEST_WEIGHT; weight += 10)
    rk_path_rounded(
        cr, rk_rect_around(rk_number_line_x(stage, weight), y + 9 * zoom, zoom, 4 * zoom), 0);
  rk_fill(cr, rk_color_fade(colors.apron_ink, 0.55));

  const double size = RK_BADGE_SIZE * zoom;
  paint_number(cr, palette, RK_LOWEST_WEIGHT, rk_rect_around(18 * zoom, y, size, size),
               colors.apron_ink);
  paint_number(cr, palette, RK_HIGHEST_WEIGHT,
               rk_rect_around(stage->apron.width - 18 * zoom, y, size, size), colors.apron_ink);
}

static void paint_line(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Line *line = data;
  const RkWeighings *seen = &line->line.seen;
  const RkRoomColors colors = rk_room_colors(palette);
  const double zoom = line->stage.zoom;
  paint_track(cr, palette, line);
  for (int i = 0; i < seen->count; i++) {
    const double x = rk_number_line_x(&line->stage, seen->weighings[i].guess);
    rk_path_circle(cr, x, TRACK_Y * zoom, 2.5 * zoom);
    rk_fill(cr, colors.ivory);
  }

  RkBadge badges[RK_MAX_BADGES];
  const int count = rk_number_line_badges(&line->stage, &line->line, badges);
  for (int i = 0; i < count; i++) {
    cairo_move_to(cr, rk_number_line_x(&line->stage, badges[i].weight), (TRACK_Y - 2) * zoom);
    cairo_line_to(cr, badges[i].x, (BADGE_Y + 10) * zoom);
    rk_stroke(cr, colors.ivory, 1.3 * zoom);

    const bool is_secret = badges[i].weight == line->line.secret;
    const RkColor found =
        rk_weighings_include(seen, badges[i].weight) ? colors.level : colors.alarm;
    const double size = RK_BADGE_SIZE * zoom;
    const RkRect box = rk_rect_around(badges[i].x, BADGE_Y * zoom, size, size);
    rk_path_rounded(cr, box, is_secret ? size / 5 : size);
    rk_set_color(cr, is_secret ? found : colors.ivory);
    cairo_fill_preserve(cr);
    rk_stroke(cr, colors.ivory, zoom);
    paint_number(cr, palette, badges[i].weight, box,
                 is_secret ? colors.enamel_ink : colors.ivory_ink);
  }
}

static void paint_cursor(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect box = rk_rect_inset((RkRect){0, 0, width, height}, 1.5, 1.5);
  rk_path_ellipse(cr, box);
  rk_set_color(cr, colors.cursor);
  cairo_fill_preserve(cr);
  rk_stroke(cr, colors.enamel_ink, 1.8);
  paint_number(cr, palette, *(const int *)data, box, colors.enamel_ink);
}

void rk_compose_number_line(RkCanvas *canvas, const RkStage *stage, const RkNumberLine *line) {
  const Line still = {*stage, {line->seen, line->secret}};
  RK_CANVAS_ADD(canvas, stage->apron, paint_line, &still);
  if (line->cursor == 0)
    return;
  const double size = CURSOR_SIZE * stage->zoom;
  const RkRect box = rk_rect_around(rk_number_line_x(stage, line->cursor),
                                    stage->apron.y + TRACK_Y * stage->zoom, size, size);
  RK_CANVAS_ADD(canvas, rk_rect_snap(box), paint_cursor, &line->cursor);
}
