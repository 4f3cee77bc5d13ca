/* Each weighing is a line in chalk: two pans, the heavier one lower, and the sign between them. */
#include <math.h>

#include "draw/coins/parts.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define BLANK_SHARE 0.5 /* of a full line, for one that is not written yet, when room is short */
#define ROOMY_LINE 56.0 /* pixels at a zoom of 1 */

static bool is_written(const RkLedgerLine *line) {
  return line->sides[0][0] != '\0';
}

static void paint_side(cairo_t *cr, const RkPalette *palette, RkRect box, const char *text,
                       RkColor chalk) {
  const double bowl = 0.16 * box.height;
  const double rim = box.y + box.height - bowl;
  cairo_move_to(cr, box.x, rim);
  cairo_curve_to(cr, box.x + bowl, rim + bowl, box.x + box.width - bowl, rim + bowl,
                 box.x + box.width, rim);
  rk_stroke(cr, rk_color_fade(chalk, text[0] != '\0' ? 0.8 : 0.3), fmax(1, 0.04 * box.height));
  rk_paint_label(cr, palette, text, (RkRect){box.x, box.y, box.width, box.height - bowl / 2},
                 (RkLabelStyle){fmin(0.75 * box.height, 0.18 * box.width), chalk, RK_WEIGHT_BOLD,
                                .wraps = true});
}

static void paint_line(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  static const char *const signs[] = {">", "=", "<"};
  const RkLedgerLine *line = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const double travel = 0.08 * height;
  const RkRect row = rk_rect_inset((RkRect){0, 0, width, height}, 0.02 * width, 1.2 * travel);
  const double gap = fmin(0.12 * width, height);
  for (int side = 0; side < 2; side++) {
    RkRect box = rk_rect_column(row, side, 2, gap);
    box.y += travel * line->tilt * (side == 0 ? -1 : 1);
    paint_side(cr, palette, box, line->sides[side], colors.chalk);
  }
  if (!is_written(line))
    return;
  const RkRect middle = rk_rect_around(width / 2, height / 2, gap, gap);
  if (line->is_editable) {
    rk_path_rounded(cr, rk_rect_inset(middle, 1, 1), gap / 4);
    rk_stroke(cr, colors.angle_chalk, 1);
  }
  rk_paint_label(cr, palette, signs[line->tilt - RK_TILT_LEFT_DOWN],
                 rk_rect_inset(middle, 0, -gap / 4),
                 (RkLabelStyle){0.85 * gap, colors.angle_chalk, RK_WEIGHT_HEAVY});
}

static double share_of(const RkCoinLayout *layout, const RkCoinScene *scene, int index) {
  const double room = rk_coin_frame_inside(layout, layout->ledger).height / scene->n_lines;
  return is_written(&scene->lines[index]) || room >= ROOMY_LINE * layout->zoom ? 1 : BLANK_SHARE;
}

void rk_compose_ledger(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  rk_compose_coin_frame(canvas, layout, layout->ledger, RK_LINING_SLATE, scene->ledger_title);
  RkRect rest = rk_rect_inset(rk_coin_frame_inside(layout, layout->ledger), 0, 2);
  double shares = 0;
  for (int i = 0; i < scene->n_lines; i++)
    shares += share_of(layout, scene, i);
  const double height = rest.height / shares;
  for (int i = 0; i < scene->n_lines; i++) {
    const RkLedgerLine *line = &scene->lines[i];
    const RkRect row = rk_rect_cut_top(&rest, floor(height * share_of(layout, scene, i)), 0);
    RK_CANVAS_ADD(canvas, row, paint_line, line);
    if (is_written(line))
      rk_canvas_add_spot(canvas, RK_COIN_SPOT_LEDGER + i,
                         line->is_editable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL, row);
  }
}
