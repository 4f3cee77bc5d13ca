/* Each weighing is a line in chalk: two pans, the heavier one lower, and the sign between them. */
#include <math.h>

#include "draw/coins/parts.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define ROOMY_LINE 40.0 /* pixels: from this height on, the numbers may take two rows */

static void paint_side(cairo_t *cr, const RkPalette *palette, RkRect box, const char *text,
                       RkColor chalk) {
  const double bowl = 0.16 * box.height;
  const double rim = box.y + box.height - bowl;
  cairo_move_to(cr, box.x, rim);
  cairo_curve_to(cr, box.x + bowl, rim + bowl, box.x + box.width - bowl, rim + bowl,
                 box.x + box.width, rim);
  rk_stroke(cr, rk_color_fade(chalk, text[0] != '\0' ? 0.8 : 0.3), fmax(1, 0.04 * box.height));
  const bool is_roomy = box.height > 0.7 * ROOMY_LINE;
  const double size = is_roomy ? 0.38 * box.height : 0.8 * box.height;
  rk_paint_label(cr, palette, text, (RkRect){box.x, box.y, box.width, box.height - bowl / 2},
                 (RkLabelStyle){size, chalk, RK_WEIGHT_BOLD, RK_ALIGN_CENTER, is_roomy});
}

static void paint_line(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  static const char *const signs[] = {">", "=", "<"};
  const RkLedgerLine *line = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const double travel = (height >= ROOMY_LINE ? 0.1 : 0.08) * height;
  const RkRect row = rk_rect_inset((RkRect){0, 0, width, height}, 0.03 * width, 1.3 * travel);
  const double gap = fmin(0.14 * width, height);
  for (int side = 0; side < 2; side++) {
    RkRect box = rk_rect_column(row, side, 2, gap);
    box.y += travel * line->tilt * (side == 0 ? -1 : 1);
    paint_side(cr, palette, box, line->sides[side], colors.chalk);
  }
  if (line->sides[0][0] == '\0')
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

void rk_compose_ledger(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  rk_compose_coin_frame(canvas, layout, layout->ledger, RK_LINING_SLATE, scene->ledger_title);
  const RkRect slate = rk_rect_inset(rk_coin_frame_inside(layout, layout->ledger), 0, 2);
  for (int i = 0; i < scene->n_lines; i++) {
    const RkLedgerLine *line = &scene->lines[i];
    const RkRect row = rk_rect_snap(rk_rect_row(slate, i, scene->n_lines, 0));
    RK_CANVAS_ADD(canvas, row, paint_line, line);
    if (line->sides[0][0] != '\0')
      rk_canvas_add_spot(canvas, RK_COIN_SPOT_LEDGER + i,
                         line->is_editable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL, row);
  }
}
