/* The notes beside the board: a line for each digit with a cell for each place, and the chips. */
#include <math.h>

#include "draw/label.h"
#include "draw/mastermind/badges.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

typedef struct {
  RkShownNote note;
  int place;
  gboolean lit;
} Cell;

typedef struct {
  char text[120];
  RkShownNote note;
  gboolean lit;
  gboolean is_erasable;
} Chip;

/* The face of a cell or a chip, with the outline that tells what kind of note it holds. */
static void paint_face(cairo_t *cr, const RkPalette *palette, RkRect face, double corner,
                       RkColor fill, RkShownNote note, bool lit) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double line = fmax(1.5, 0.055 * face.height);
  rk_path_rounded(cr, face, corner);
  rk_fill(cr, note.doubt == RK_DOUBT_WRONG ? colors.doubted_strip : fill);
  if (note.is_new) {
    rk_path_rounded(cr, face, corner);
    rk_stroke(cr, colors.gold, 1.6 * line);
  }
  rk_path_rounded(cr, note.is_new ? rk_rect_inset(face, 1.8 * line, 1.8 * line) : face, corner);
  if (note.is_supposed && !note.is_implied)
    rk_stroke_supposed(cr, palette, line);
  else
    rk_stroke(cr,
              rk_color_fade(colors.text, lit                      ? 1
                                         : palette->high_contrast ? 0.6
                                                                  : 0.16),
              lit ? 1.5 : 1);
}

static void paint_doubt(cairo_t *cr, const RkPalette *palette, double height, RkDoubt doubt) {
  const double radius = fmax(0.18 * height, fmin(5.5, 0.25 * height));
  rk_paint_doubt_badge(cr, palette, (RkPoint){1.15 * radius, 1.15 * radius}, radius, doubt);
}

/* A cell that is still open stands out, and bears the number of its place. */
static RkPegColors cell_colors(const RkCodeColors *colors, RkShownNote note) {
  const RkColor sunken = colors->tray;
  const RkColor open = rk_color_shade(colors->button, 0.06);
  if (note.mark == RK_MARK_NONE)
    return (RkPegColors){open, rk_color_fade(colors->text, 0.8)};
  if (note.is_supposed) /* what merely follows is still open outside the supposition */
    return (RkPegColors){note.is_implied ? open : sunken, colors->target};
  if (note.is_implied)
    return (RkPegColors){sunken, rk_color_fade(colors->text, 0.45)};
  if (note.mark == RK_MARK_CERTAIN && note.doubt != RK_DOUBT_WRONG)
    return (RkPegColors){colors->certain, colors->well};
  return (RkPegColors){sunken, colors->alarm};
}

static void paint_place_number(cairo_t *cr, const RkPalette *palette, int place, RkRect box,
                               RkLabelStyle style) {
  const char number[] = {(char)('1' + place), '\0'};
  rk_paint_label(cr, palette, number, box, style);
}

static void paint_cell(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Cell *cell = data;
  const RkCodeColors all = rk_code_colors(palette);
  const RkPegColors colors = cell_colors(&all, cell->note);
  const double side = fmin(width, height);
  const double margin = round(0.08 * side);
  const RkRect face = rk_rect_inset((RkRect){0, 0, width, height}, margin, margin);
  paint_face(cr, palette, face, 0.16 * side, colors.face, cell->note, cell->lit);
  if (cell->note.mark == RK_MARK_NONE)
    paint_place_number(cr, palette, cell->place, face,
                       (RkLabelStyle){fmax(0.32 * side, fmin(11, 0.5 * side)), colors.ink});
  else
    rk_paint_mark_sign(cr, (RkPoint){width / 2, height / 2},
                       (cell->note.is_implied ? 0.2 : 0.36) * side, cell->note.mark, colors.ink);
  paint_doubt(cr, palette, side, cell->note.doubt);
}

static void compose_line(RkCanvas *canvas, const RkCodeScene *scene, RkRect line, int digit) {
  const int length = scene->board->rules.size.length;
  for (int place = RK_ANY_PLACE; place < length; place++) {
    const int spot = RK_CODE_SPOT_NOTE + rk_code_cell_index(digit, place);
    const RkRect rect = rk_rect_column(line, place - RK_ANY_PLACE, length + 1, 0);
    const bool lit = rk_code_scene_points_at(scene, spot);
    if (place == RK_ANY_PLACE) {
      RkPeg peg = rk_code_scene_peg(scene, 0.38 * fmin(rect.width, rect.height), digit, place);
      peg.lit = lit;
      rk_compose_peg(canvas, rk_rect_center_x(rect), rk_rect_center_y(rect), &peg);
    } else {
      const Cell cell = {rk_shown_note(scene, digit, place), place, lit};
      RK_CANVAS_ADD(canvas, rect, paint_cell, &cell);
    }
    rk_canvas_add_spot(canvas, spot,
                       rk_code_scene_takes_notes(scene) ? RK_SPOT_ROUNDED : RK_SPOT_LABEL, rect);
  }
}

static void paint_tag(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *place) {
  const RkCodeColors colors = rk_code_colors(palette);
  const RkRect face = {0.5, 0.5, width - 1, height - 1};
  rk_path_rounded(cr, face, 0.28 * height);
  rk_fill(cr, colors.button);
  rk_path_rounded(cr, face, 0.28 * height);
  rk_stroke(cr, rk_color_fade(colors.text, 0.6), 1);
  paint_place_number(cr, palette, *(const int *)place, face,
                     (RkLabelStyle){0.76 * height, colors.text, RK_WEIGHT_BOLD});
}

/* They hang from the secret, and look like the cells of the same place. */
static void compose_tags(RkCanvas *canvas, const RkCodeLayout *layout) {
  const double height = fmax(0.33 * layout->unit, fmin(13, 0.48 * layout->unit));
  for (int place = 0; place < layout->size.length; place++) {
    const RkRect rect = rk_rect_around(rk_code_layout_secret_peg(layout, place).x,
                                       layout->window.y - height / 2, 1.35 * height, height);
    RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_tag, &place);
  }
}

static void paint_chip(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Chip *chip = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const RkRect face = rk_rect_inset((RkRect){0, 0, width, height}, 2, round(0.08 * height));
  const double cross = chip->is_erasable ? 0.6 * face.height : 0;
  RkRect text = rk_rect_inset(face, 0.3 * face.height, 0);
  text.width -= cross;
  paint_face(cr, palette, face, face.height / 2, colors.tray, chip->note, chip->lit);
  rk_paint_label(cr, palette, chip->text, text,
                 (RkLabelStyle){fmax(0.42 * face.height, 13), colors.text, RK_WEIGHT_BOLD});
  if (chip->is_erasable)
    rk_paint_mark_sign(cr, (RkPoint){face.x + face.width - 0.75 * cross, height / 2}, 0.42 * cross,
                       RK_MARK_RULED_OUT, rk_color_fade(colors.text, RK_IDLE_INK));
  paint_doubt(cr, palette, height, chip->note.doubt);
}

static void compose_chips(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  RkShownCount counts[RK_MAX_SHOWN_COUNTS];
  const int count = rk_shown_counts(scene, counts);
  for (int i = 0; i < count; i++) {
    const int columns = layout->count_columns;
    const RkRect rect =
        rk_rect_snap(rk_rect_cell(layout->counts, columns, (count + columns - 1) / columns, i));
    g_autofree char *text = scene->words.count(counts[i].fact);
    Chip chip = {"", counts[i].note, rk_code_scene_points_at(scene, RK_CODE_SPOT_COUNT + i),
                 rk_code_scene_takes_notes(scene) && !counts[i].note.is_supposed};
    RK_LABEL_COPY(chip.text, text);
    RK_CANVAS_ADD(canvas, rect, paint_chip, &chip);
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_COUNT + i,
                       chip.is_erasable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL, rect);
  }
}

void rk_compose_code_notes(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const RkCodeSize size = layout->size;
  const bool has_grid = !rk_rect_is_empty(layout->notes);
  for (int line = 0; has_grid && line < size.symbols; line++)
    compose_line(canvas, scene, rk_rect_row(layout->notes, line, size.symbols, 0),
                 size.first + line);
  if (has_grid || scene->is_puzzle)
    compose_tags(canvas, layout);
  compose_chips(canvas, scene, layout);
}
