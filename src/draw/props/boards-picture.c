/* Three small boards of The Show, to choose among. */
#include <math.h>

#include "draw/label.h"
#include "draw/props/question-pictures.h"
#include "draw/shapes.h"

#define COLUMNS 3
#define TALLEST_BOARD 1.3 /* in widths */
#define GOLD 0xffdc73

static RkColor dark_ink(const RkPalette *palette) {
  return rk_rgb(palette->high_contrast ? 0x000000 : 0x1f1650);
}

static void paint_socket(cairo_t *cr, const RkPalette *palette, RkRect rect) {
  rk_path_rounded(cr, rk_rect_inset(rect, 0.5, 0.5), 0.16 * rect.width);
  rk_set_color(cr, rk_rgb(0x171142));
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_rgb(palette->high_contrast ? 0xa19ebf : 0x3d3588), 1);
}

static void paint_tile(cairo_t *cr, const RkPalette *palette, int number, RkRect rect) {
  const char text[] = {(char)('0' + number), '\0'};
  const RkRect face = rk_rect_part(rect, 0, 0, 1, 0.92);
  rk_path_rounded(cr, rect, 0.16 * rect.width);
  rk_fill(cr, rk_rgb(0xb5a079));
  rk_path_rounded(cr, face, 0.16 * rect.width);
  rk_set_vertical(cr, face, rk_rgb(0xfffef8), rk_rgb(palette->high_contrast ? 0xfffef8 : 0xf0e4c8));
  cairo_fill(cr);
  rk_paint_label(
      cr, palette, text, face,
      (RkLabelStyle){0.8 * fmin(face.width, face.height), dark_ink(palette), RK_WEIGHT_HEAVY});
}

static void paint_board(cairo_t *cr, const RkPalette *palette, RkTiles standing, RkRect rect) {
  const double gap = 0.02 * rect.width;
  rk_path_rounded(cr, rect, 4.5 * gap);
  rk_set_color(cr, rk_rgb(0x0b0824));
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_rgb(GOLD), fmax(1, 0.8 * gap));
  const RkRect grid = rk_rect_inset(rect, 1.8 * gap, 1.8 * gap);
  for (int i = 0; i < RK_BOARD_TILES; i++) {
    const RkRect cell = rk_rect_cell(grid, COLUMNS, RK_BOARD_TILES / COLUMNS, i);
    const RkRect place = rk_rect_inset(cell, 0.7 * gap, 0.7 * gap);
    if (rk_tiles_have(standing, i + 1))
      paint_tile(cr, palette, i + 1, place);
    else
      paint_socket(cr, palette, place);
  }
}

static void paint_letter(cairo_t *cr, const RkPalette *palette, int index, RkRect rect) {
  const char text[] = {(char)('A' + index), '\0'};
  rk_path_circle(cr, rk_rect_center_x(rect), rk_rect_center_y(rect), rect.height / 2);
  rk_fill(cr, rk_rgb(GOLD));
  rk_paint_label(cr, palette, text, rect,
                 (RkLabelStyle){0.7 * rect.height, dark_ink(palette), RK_WEIGHT_HEAVY});
}

static void paint_picture(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const RkTiles *boards = data;
  const double gap = fmin(0.032 * width, 0.04 * height);
  const RkRect all = {0, 0, width, height};
  const RkRect room = rk_rect_inset(all, gap, gap);
  const double letter = fmin(0.21 * room.height, 0.12 * room.width);
  const double board_height = fmin(
      room.height - letter - gap, TALLEST_BOARD * rk_rect_column(room, 0, RK_N_ANSWERS, gap).width);

  rk_path_rounded(cr, all, RK_BOARD_RADIUS);
  rk_set_vertical(cr, all, rk_rgb(palette->high_contrast ? 0x211a56 : 0x40339a), rk_rgb(0x211a56));
  cairo_fill(cr);
  for (int i = 0; i < RK_N_ANSWERS; i++) {
    const RkRect column = rk_rect_column(room, i, RK_N_ANSWERS, gap);
    RkRect rest = rk_rect_around(rk_rect_center_x(column), height / 2,
                                 fmin(column.width, board_height), letter + gap + board_height);
    paint_letter(cr, palette, i, rk_rect_cut_top(&rest, letter, gap));
    paint_board(cr, palette, boards[i], rest);
  }
}

void rk_compose_boards_picture(RkCanvas *canvas, const RkTiles boards[RK_N_ANSWERS], RkRect rect) {
  rk_canvas_add(canvas, rk_rect_snap(rect), paint_picture, boards, RK_N_ANSWERS * sizeof *boards);
}
