/* What lies on the table beside the board. */
#include <math.h>

#include "draw/editing.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

/* In units. */
#define PLATE_HEIGHT 1.15
#define LEGEND_HEIGHT 3.5
#define WIDE_LEGEND 3.2 /* from this width a name fits between its peg and its worth */
#define DISH_SIZE 2.2
#define GAP 0.16
#define PRINTER_HEIGHT 0.72
#define TAPE_LINE 0.42

#define LEGIBLE_UNIT 38.0 /* pixels */
#define ROOMY_PLATE 2.7   /* times its height: the tally has room for its label */

enum {
  TAPE_MOST_LINES = 32
};

typedef struct {
  RkPlayerPlate player;
  gboolean lit;
} Plate;

typedef struct {
  RkCodeWords words;
  double unit;
  gboolean is_wide;
  gboolean has_points;
} Legend;

typedef struct {
  const char *title;
  double unit;
  int n_lines;
  gboolean lit;
  char guesses[TAPE_MOST_LINES][RK_CODE_TEXT_SIZE];
  char scores[TAPE_MOST_LINES][4];
} Tape;

static void paint_card(cairo_t *cr, RkRect rect, double radius, RkColor fill, RkColor line) {
  rk_path_rounded(cr, rect, radius);
  rk_fill(cr, fill);
  rk_path_rounded(cr, rk_rect_inset(rect, 1, 1), radius - 1);
  rk_stroke(cr, line, 2);
}

static void paint_plate(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkPlayerPlate *plate = &((const Plate *)data)->player;
  const bool lit = ((const Plate *)data)->lit;
  const RkCodeColors colors = rk_code_colors(palette);
  const double pad = 0.18 * height;
  const double figure = fmin(0.85 * height, width * 0.26);
  const double room = width - 2.3 * pad - figure;
  const bool has_room = width >= ROOMY_PLATE * height;
  paint_card(cr, (RkRect){0, 0, width, height}, 0.22 * height, colors.tray,
             lit               ? colors.text
             : plate->has_turn ? colors.gold
                               : colors.line);
  const double pencil = plate->is_editable ? 0.38 * height : 0;
  if (plate->is_editable)
    rk_paint_pencil(cr, pad + 0.3 * pencil, 0.32 * height, 0.66 * pencil, colors.text);
  rk_paint_label(cr, palette, plate->name,
                 (RkRect){pad + pencil, 0.1 * height, room - pencil, 0.44 * height},
                 (RkLabelStyle){fmax(0.3 * height, 13), colors.text, RK_WEIGHT_BOLD, RK_ALIGN_LEFT,
                                .least_size = 12});
  rk_paint_label(cr, palette, plate->role,
                 (RkRect){pad, 0.57 * height, has_room ? room : width - 2 * pad, 0.34 * height},
                 (RkLabelStyle){fmax(0.22 * height, 11),
                                plate->has_turn ? colors.gold : colors.text, RK_WEIGHT_REGULAR,
                                RK_ALIGN_LEFT});
  rk_paint_label(cr, palette, plate->points,
                 (RkRect){width - pad - figure, 0.04 * height, figure, 0.56 * height},
                 (RkLabelStyle){0.48 * height, colors.gold, RK_WEIGHT_HEAVY, RK_ALIGN_RIGHT});
  if (has_room)
    rk_paint_label(
        cr, palette, plate->points_label,
        (RkRect){width - pad - figure, 0.57 * height, figure, 0.34 * height},
        (RkLabelStyle){fmax(0.22 * height, 11), colors.text, RK_WEIGHT_REGULAR, RK_ALIGN_RIGHT});
}

static void paint_legend_entry(cairo_t *cr, const RkPalette *palette, const Legend *legend,
                               RkRect box, RkKeyPeg kind) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = legend->unit;
  const bool bull = kind == RK_KEY_PEG_BULL;
  const RkRect name = legend->is_wide
                          ? (RkRect){box.x + 0.54 * u, box.y, box.width - 1.2 * u, 0.5 * u}
                          : (RkRect){box.x + 0.5 * u, box.y, box.width - 0.5 * u, 0.5 * u};
  const RkRect worth = legend->is_wide
                           ? (RkRect){box.x, box.y, box.width, 0.5 * u}
                           : (RkRect){box.x - 0.04 * u, box.y + 0.52 * u, 0.46 * u, 0.4 * u};
  const double indent = legend->is_wide ? 0 : 0.5 * u;
  rk_paint_key_sample(cr, palette, box.x + 0.21 * u, box.y + 0.25 * u, 0.21 * u, kind);
  rk_paint_label(cr, palette, bull ? legend->words.bulls : legend->words.hits, name,
                 (RkLabelStyle){0.3 * u, colors.text, RK_WEIGHT_BOLD, RK_ALIGN_LEFT});
  if (legend->has_points)
    rk_paint_label(cr, palette, bull ? "+10" : "+1", worth,
                   (RkLabelStyle){(legend->is_wide ? 0.32 : 0.25) * u, colors.gold, RK_WEIGHT_HEAVY,
                                  legend->is_wide ? RK_ALIGN_RIGHT : RK_ALIGN_CENTER});
  rk_paint_label(
      cr, palette, bull ? legend->words.bull_rule : legend->words.hit_rule,
      (RkRect){box.x + indent, box.y + 0.48 * u, box.width - indent, box.height - 0.5 * u},
      (RkLabelStyle){0.26 * u, colors.text, RK_WEIGHT_REGULAR, RK_ALIGN_LEFT, true});
}

static void paint_legend(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Legend *legend = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const RkRect card = {0, 0, width, height};
  paint_card(cr, card, 0.26 * legend->unit, colors.tray, colors.line);
  RkRect box = rk_rect_inset(card, 0.2 * legend->unit, 0.2 * legend->unit);
  box.height /= 2;
  paint_legend_entry(cr, palette, legend, box, RK_KEY_PEG_BULL);
  box.y += box.height + 0.08 * legend->unit;
  paint_legend_entry(cr, palette, legend, box, RK_KEY_PEG_HIT);
}

/* Spare key pegs, in a dish that is turned from the board's wood. */
static void paint_dish(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  static const RkPoint pegs[] = {{-0.44, -0.2}, {-0.1, -0.42}, {0.3, -0.34},  {-0.06, -0.03},
                                 {0.42, 0.03},  {-0.4, 0.22},  {-0.08, 0.42}, {0.24, 0.3}};
  const RkCodeColors colors = rk_code_colors(palette);
  const double radius = 0.42 * width;
  const RkRect dish = rk_rect_around(0, 0, 2 * radius, 2 * radius);
  cairo_translate(cr, width / 2, height / 2);
  rk_paint_blob(cr, rk_rect_around(0, 0.04 * height, width, 0.92 * height), rk_rgba(0, 0.9));
  rk_path_circle(cr, 0, 0, radius);
  rk_set_vertical(cr, dish, rk_color_shade(colors.wood_top, 0.12), colors.wood_bottom);
  cairo_fill(cr);
  rk_path_circle(cr, 0, 0, 0.82 * radius);
  rk_set_vertical(cr, dish, colors.strip, colors.key_plate);
  cairo_fill(cr);
  for (size_t i = 0; i < G_N_ELEMENTS(pegs); i++)
    rk_paint_key_peg(cr, pegs[i].x * radius, pegs[i].y * radius, 0.145 * radius,
                     i % 2 == 0 ? RK_KEY_PEG_BULL : RK_KEY_PEG_HIT);
}

static void trace_torn_paper(cairo_t *cr, RkRect paper, double tooth) {
  const int teeth = 2 * (int)fmax(1, paper.width / tooth / 2);
  cairo_move_to(cr, paper.x + paper.width, paper.y);
  cairo_line_to(cr, paper.x, paper.y);
  for (int i = 0; i <= teeth; i++)
    cairo_line_to(cr, paper.x + paper.width * i / teeth, paper.y + paper.height - i % 2 * tooth);
  cairo_close_path(cr);
}

static void paint_tape(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Tape *tape = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = tape->unit;
  const double top = (PRINTER_HEIGHT - 0.14) * u;
  const RkRect paper = {0.18 * u, top, width - 0.36 * u, height - top};
  paint_card(cr, (RkRect){0, 0, width, PRINTER_HEIGHT * u}, 0.2 * u, colors.tray,
             tape->lit ? colors.text : colors.line);
  rk_paint_label(cr, palette, tape->title, (RkRect){0.15 * u, 0.05 * u, width - 0.3 * u, 0.5 * u},
                 (RkLabelStyle){0.26 * u, colors.text, RK_WEIGHT_BOLD});
  trace_torn_paper(cr, paper, 0.08 * u);
  rk_set_vertical(cr, (RkRect){0, top, width, 0.22 * u}, rk_color_shade(colors.paper, -0.5),
                  colors.paper);
  cairo_fill(cr);

  RkPalette typewriter = *palette;
  RK_LABEL_COPY(typewriter.font, "Monospace");
  for (int i = 0; i < tape->n_lines; i++) {
    RkRect line = {paper.x + 0.14 * u, top + (0.24 + i * TAPE_LINE) * u, paper.width - 0.28 * u,
                   TAPE_LINE * u};
    RkLabelStyle style = {0.3 * u, colors.ink, RK_WEIGHT_BOLD, RK_ALIGN_RIGHT};
    rk_paint_label(cr, &typewriter, tape->scores[i], line, style);
    line.width -= 0.48 * u;
    style.align = RK_ALIGN_LEFT;
    style.weight = RK_WEIGHT_REGULAR;
    rk_paint_label(cr, &typewriter, tape->guesses[i], line, style);
  }
}

static void compose_tape(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const RkMastermind *board = scene->board;
  const double u = layout->unit;
  const double bare = PRINTER_HEIGHT + 0.42;
  const int room = CLAMP((int)((layout->right.height / u - bare) / TAPE_LINE), 0, TAPE_MOST_LINES);
  if (layout->right.height < bare * u)
    return;
  const int scored = rk_mastermind_secret_is_unfinished(board) ? 0 : board->n_clues;
  const int printed = scored - (scored > 0 && scene->keys_left > 0);
  Tape tape = {scene->words.tape, u, MIN(printed, room), scene->hovered == RK_CODE_SPOT_TAPE};
  for (int i = 0; i < tape.n_lines; i++) {
    const RkClue *clue = &board->clues[printed - tape.n_lines + i];
    rk_code_format(clue->guess, tape.guesses[i]);
    g_snprintf(tape.scores[i], sizeof tape.scores[i], "%d", rk_score_number(clue->score));
  }
  RkRect rect = layout->right;
  rect.width = round(fmin(rect.width, 2.7 * u));
  rect.height = round((bare + tape.n_lines * TAPE_LINE) * u);
  RK_CANVAS_ADD(canvas, rect, paint_tape, &tape);
  rk_canvas_add_spot(canvas, RK_CODE_SPOT_TAPE, RK_SPOT_ROUNDED, rect);
}

static RkRect plate_rect(const RkCodeLayout *layout, int player) {
  const double u = layout->tray_unit;
  if (rk_rect_is_empty(layout->band))
    return rk_rect_snap((RkRect){layout->left.x, layout->left.y + player * (PLATE_HEIGHT + GAP) * u,
                                 layout->left.width, PLATE_HEIGHT * u});
  const double width = (layout->band.width - GAP * u) / 2;
  return rk_rect_snap((RkRect){layout->band.x + player * (width + GAP * u), layout->band.y, width,
                               layout->band.height});
}

static void compose_plate(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          int player) {
  const int spot = RK_CODE_SPOT_PLAYER + player;
  const Plate plate = {scene->players[player], rk_code_scene_points_at(scene, spot)};
  const RkRect rect = plate_rect(layout, player);
  /* A plate over the board is lower than a fingertip. */
  const RkRect target = rk_rect_inset(rect, 0, -ceil(fmax(0, layout->tray_unit - rect.height) / 2));
  RK_CANVAS_ADD(canvas, rect, paint_plate, &plate);
  rk_canvas_add_spot(canvas, spot, plate.player.is_editable ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                     target);
}

/* Takes its room off the top of `side`, if there is enough. */
static void compose_legend(RkCanvas *canvas, const RkCodeScene *scene, double u, RkRect *side) {
  const Legend legend = {scene->words, u, side->width > WIDE_LEGEND * u, !scene->hides_points};
  const double height = LEGEND_HEIGHT * u - (legend.is_wide ? 0.7 * u : 0);
  if (height <= side->height)
    RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_cut_top(side, height, 0)), paint_legend, &legend);
  else
    side->height = 0;
}

static void compose_dish(RkCanvas *canvas, double size, RkRect side) {
  const RkRect foot = {side.x + side.width - size, side.y + side.height - size, size, size};
  if (size <= side.height)
    rk_canvas_add(canvas, rk_rect_snap(foot), paint_dish, NULL, 0);
}

void rk_compose_code_sides(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const double u = layout->unit;
  for (int player = 0; player < scene->n_players; player++)
    compose_plate(canvas, scene, layout, player);
  if (u < LEGIBLE_UNIT)
    return;

  const bool has_tape = !scene->hides_points && !scene->is_puzzle;
  /* When the notes take its place, the legend crosses over unless the tape is there. */
  RkRect side = rk_rect_is_empty(layout->left) && !has_tape ? layout->right : layout->left;
  rk_rect_cut_top(&side, scene->n_players * (PLATE_HEIGHT + GAP) * u, 0);
  compose_legend(canvas, scene, u, &side);
  if (!scene->is_puzzle && !rk_rect_is_empty(layout->left))
    compose_dish(canvas, DISH_SIZE * u, side);
  if (has_tape)
    compose_tape(canvas, scene, layout);
}
