#include "draw/mastermind/digit-grid.h"

#include <math.h>

#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/pegs.h"
#include "draw/shapes.h"

void rk_paint_digit_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkDigitGrid *grid = data;
  const double line = height / grid->symbols;
  const double left = line + 4;
  const double pitch = (width - left) / grid->length;
  for (int index = 0; index < grid->symbols; index++) {
    const int digit = (int)grid->first + index;
    const RkPeg peg = {.radius = 0.41 * line, .digit = digit};
    rk_paint_peg(cr, palette, line / 2, (index + 0.47) * line, &peg);
    for (int place = 0; place < grid->length; place++) {
      const RkDigitChance *cell = &grid->cells[digit][place];
      const RkRect rect =
          rk_rect_snap((RkRect){left + place * pitch + 1, index * line + 1, pitch - 3, line - 3});
      rk_path_rounded(cr, rect, 5);
      rk_fill(cr, rk_chance_color(palette, cell->chance));
      rk_paint_label(cr, palette, cell->text, rk_rect_inset(rect, 1, 0),
                     (RkLabelStyle){0.54 * line, palette->text,
                                    cell->chance >= 1 ? RK_WEIGHT_BOLD : RK_WEIGHT_REGULAR});
    }
  }
}

void rk_paint_code(cairo_t *cr, double width, double height, const RkPalette *palette,
                   const void *data) {
  const RkCode *code = data;
  const double pitch = fmin(height, width / code->length);
  for (int place = 0; place < code->length; place++) {
    const RkPeg peg = {.radius = 0.39 * pitch, .digit = code->digits[place]};
    rk_paint_peg(cr, palette, width / 2 + (place - (code->length - 1) / 2.0) * pitch, height * 0.47,
                 &peg);
  }
}
