#include "draw/rollers/podium.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/rollers/drafting.h"
#include "draw/rollers/trim.h"
#include "model/rollers/show.h"

#define OVERHANG 0.2 /* of a text's size: accents and tails may reach that far out of its box */

typedef struct {
  RkRect name, games, money, note, markers, insurance, prizes;
} Parts;

static bool lies_flat(RkRect rect) {
  return rect.width > rect.height * 1.3;
}

static Parts parts_of(RkRect r, bool has_games) {
  if (lies_flat(r))
    return (Parts){
        .name = rk_rect_part(r, 0.06, 0.05, 0.68, 0.35),
        .games = rk_rect_part(r, 0.7, 0.1, 0.96, 0.4),
        .money = rk_rect_part(r, 0.06, 0.33, 0.66, 0.7),
        .note = rk_rect_part(r, 0.06, 0.68, 0.68, 0.94),
        .markers = rk_rect_part(r, 0.68, has_games ? 0.46 : 0.26, 0.97, has_games ? 0.9 : 0.76),
    };
  const double lift = has_games ? 0 : 0.07;
  return (Parts){
      .name = rk_rect_part(r, 0.07, 0.04, 0.93, 0.18),
      .games = rk_rect_part(r, 0.25, 0.2, 0.75, 0.31),
      .money = rk_rect_part(r, 0.07, 0.33 - lift * 1.6, 0.93, 0.52 - lift * 1.2),
      .note = rk_rect_part(r, 0.06, 0.51 - lift, 0.94, 0.63 - lift),
      .markers = rk_rect_part(r, 0.08, 0.67 - lift / 2, 0.92, 0.85 - lift / 2),
      .insurance = rk_rect_part(r, 0.07, 0.86 - lift / 2, 0.93, 0.96 - lift / 2),
      .prizes = rk_rect_part(r, 0.07, 0.65, 0.93, 0.96),
  };
}

typedef struct {
  double margin;
  int games;
  gboolean has_games;
  gboolean is_active;
  gboolean has_empty_slot;
} Card;

/* Each text has a layer, since a move changes one or two of them and the card is large. */
typedef enum {
  LINE_NAME,
  LINE_MONEY,
  LINE_NOTE,
  LINE_PRIZES,
} LineKind;

typedef struct {
  char text[RK_CAPTION_SIZE * 2];
  double size;
  LineKind kind;
  RkAlign align;
} Line;

static void paint_games(cairo_t *cr, const RkPalette *palette, RkRect rect, int games) {
  for (int i = 0; i < RK_GAMES_TO_WIN; i++) {
    const RkRect cell = rk_rect_column(rect, i, RK_GAMES_TO_WIN, 0);
    const double radius = fmin(cell.width, cell.height) * 0.5;
    rk_path_star(cr, rk_rect_center_x(cell), rk_rect_center_y(cell), radius, 5, 0.48);
    if (i < games)
      rk_fill(cr, rk_gold_ink());
    else
      rk_stroke(cr, rk_color_fade(rk_soft_ink(palette), 0.6), radius * 0.11);
  }
}

static void paint_empty_slot(cairo_t *cr, const RkPalette *palette, RkRect rect) {
  const double radius = rect.height * 0.45;
  const double dash = radius * G_PI / 12;
  rk_path_circle(cr, rk_rect_center_x(rect), rk_rect_center_y(rect), radius);
  cairo_set_dash(cr, &dash, 1, 0);
  rk_stroke(cr, rk_color_fade(rk_soft_ink(palette), 0.6), radius * 0.08);
}

static void paint_card(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Card *card = data;
  const RkRect rect = rk_rect_inset((RkRect){0, 0, width, height}, card->margin, card->margin);
  const Parts parts = parts_of(rect, card->has_games);
  const RkMaterial panel = rk_material(palette, RK_MATERIAL_PANEL);
  const double radius = card->margin * 1.6;

  if (card->is_active)
    rk_paint_shadow(cr, rect, radius, card->margin, rk_color_fade(rk_gold_ink(), 0.55));
  rk_paint_slab(cr, rect, radius, panel);
  if (card->is_active) {
    rk_path_rounded(cr, rect, radius);
    rk_stroke(cr, rk_gold_ink(), card->margin * 0.36);
  }
  if (card->has_games)
    paint_games(cr, palette, parts.games, card->games);
  if (card->has_empty_slot)
    paint_empty_slot(cr, palette, parts.markers);
}

static void paint_line(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Line *line = data;
  const RkLabelStyle styles[] = {
      [LINE_NAME] = {line->size, rk_material(palette, RK_MATERIAL_PANEL).ink, RK_WEIGHT_BOLD},
      [LINE_MONEY] = {line->size, rk_gold_ink(), RK_WEIGHT_HEAVY},
      [LINE_NOTE] = {line->size, rk_soft_ink(palette)},
      [LINE_PRIZES] = {line->size, rk_gold_ink(), .wraps = true},
  };
  RkLabelStyle style = styles[line->kind];
  style.align = line->align;
  rk_paint_label(cr, palette, line->text,
                 rk_rect_inset((RkRect){0, 0, width, height}, 0, line->size * OVERHANG), style);
}

static void add_line(RkCanvas *canvas, const char *text, RkRect rect, Line line) {
  if (text == NULL || rk_rect_is_empty(rect))
    return;
  RK_LABEL_COPY(line.text, text);
  RK_CANVAS_ADD(canvas, rk_rect_inset(rect, 0, -line.size * OVERHANG), paint_line, &line);
}

static void add_lines(RkCanvas *canvas, const RkPodium *podium, RkRect rect) {
  const Parts parts = parts_of(rect, podium->has_games);
  const bool is_flat = lies_flat(rect);
  const RkAlign align = is_flat ? RK_ALIGN_LEFT : RK_ALIGN_CENTER;
  const double name = parts.name.height * (is_flat ? 0.8 : 0.64);
  const double small = is_flat ? parts.note.height * 0.8 : rect.height * 0.066;
  add_line(canvas, podium->name, parts.name, (Line){"", name, LINE_NAME, align});
  add_line(canvas, podium->money, parts.money,
           (Line){"", parts.money.height * 0.85, LINE_MONEY, align});
  add_line(canvas, podium->note, parts.note, (Line){"", small, LINE_NOTE, align});
  if (podium->buzzer == NULL && podium->insurance != NULL)
    add_line(canvas, podium->insurance, parts.insurance, (Line){"", small, LINE_NOTE});
  else if (podium->buzzer == NULL)
    add_line(canvas, podium->prizes, parts.prizes, (Line){"", small, LINE_PRIZES});
}

static void paint_marker(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  const double radius = width / 2;
  const double dash = radius * 0.8 * G_PI / 8;
  rk_paint_slab(cr, (RkRect){0, 0, width, height}, radius, gold);
  rk_path_star(cr, radius, radius, radius * 0.48, 5, 0.48);
  rk_fill(cr, gold.edge);
  rk_path_circle(cr, radius, radius, radius * 0.8);
  cairo_set_dash(cr, &dash, 1, 0);
  rk_stroke(cr, rk_rgb(0xffffff), radius * 0.22);
}

static void add_markers(RkCanvas *canvas, const RkPodium *podium, RkRect rect) {
  const double size = rect.height;
  const double pitch = fmin(size * 1.1, (rect.width - size) / MAX(podium->markers - 1, 1));
  for (int i = 0; i < podium->markers; i++) {
    const double x = rk_rect_center_x(rect) + (i - (podium->markers - 1) / 2.0) * pitch;
    const double drop = i == podium->markers - 1 ? 1 - rk_ease_bounce(1 - podium->marker_left) : 0;
    const RkRect place = rk_rect_around(x, rk_rect_center_y(rect) - drop * size * 2, size, size);
    rk_canvas_add(canvas, rk_rect_snap(place), paint_marker, NULL, 0);
  }
}

typedef struct {
  char key[8];
} Buzzer;

static void paint_buzzer(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Buzzer *buzzer = data;
  const RkRect base = {0, 0, width, height};
  RkMaterial red = rk_material(palette, RK_MATERIAL_RED);
  red.edge = rk_color_shade(red.bottom, -0.4);
  rk_paint_slab(cr, base, width / 2, rk_material(palette, RK_MATERIAL_GOLD));
  const RkRect dome =
      rk_paint_block(cr, rk_rect_part(base, 0.12, 0.06, 0.88, 0.9), width, height * 0.08, red);
  rk_paint_label(cr, palette, buzzer->key, dome,
                 (RkLabelStyle){height * 0.42, red.ink, RK_WEIGHT_HEAVY});
}

static void add_buzzer(RkCanvas *canvas, const RkPodium *podium, int side, RkRect rect) {
  const double size = lies_flat(rect) ? rect.height * 0.92 : rect.height * 0.35;
  const RkRect place =
      lies_flat(rect)
          ? rk_rect_around(rect.x + rect.width - size * 0.56, rk_rect_center_y(rect), size, size)
          : rk_rect_around(rk_rect_center_x(rect), rect.y + rect.height * 0.8, size, size);
  Buzzer buzzer;
  RK_LABEL_COPY(buzzer.key, podium->buzzer);
  RK_CANVAS_ADD(canvas, rk_rect_snap(place), paint_buzzer, &buzzer);
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_BUZZER + side, RK_SPOT_ROUND, place);
}

/* Returns the rest of the podium. */
static RkRect add_markers_button(RkCanvas *canvas, const RkPodium *podium, int side,
                                 bool is_hovered, RkRect rect) {
  const bool is_flat = lies_flat(rect);
  const double split = is_flat ? 0.66 : 0.585;
  const RkRect button = rk_rect_snap(is_flat ? rk_rect_part(rect, split, 0, 1, 1)
                                             : rk_rect_part(rect, 0, split, 1, 1));
  const double margin = fmin(button.width, button.height) * 0.05;
  const RkRect slot = parts_of(rect, podium->has_games).markers;
  rk_compose_outline(canvas, rk_rect_inset(button, margin, margin), "", is_hovered);
  if (podium->markers == 0)
    add_line(canvas, "+", slot, (Line){"", slot.height * 0.6, LINE_NOTE});
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_MARKERS + side, RK_SPOT_ROUNDED, button);
  return is_flat ? (RkRect){rect.x, rect.y, button.x - rect.x, rect.height}
                 : (RkRect){rect.x, rect.y, rect.width, button.y - rect.y};
}

void rk_compose_podium(RkCanvas *canvas, const RkRackScene *rack, const RkPodium *podium, int side,
                       RkRect rect) {
  g_return_if_fail(side >= 0 && side < RK_N_SIDES);
  const bool shows_markers = podium->insurance != NULL && podium->buzzer == NULL;
  rect = rk_rect_snap(rect);
  Card card = {
      .margin = ceil(fmin(rect.height * 0.1, rect.width * 0.055)),
      .games = podium->games,
      .has_games = podium->has_games,
      .is_active = podium->is_active,
      .has_empty_slot = shows_markers && podium->markers == 0,
  };
  RK_CANVAS_ADD(canvas, rk_rect_inset(rect, -card.margin, -card.margin), paint_card, &card);
  add_lines(canvas, podium, rect);
  const bool is_hovered = rack->hovered == RK_DICE_SPOT_MARKERS + side;
  rk_compose_name_spot(canvas, RK_DICE_SPOT_PLAYER + side, podium->name_look,
                       rack->is_set_up && shows_markers
                           ? add_markers_button(canvas, podium, side, is_hovered, rect)
                           : rect);
  if (podium->buzzer != NULL)
    add_buzzer(canvas, podium, side, rect);
  else
    add_markers(canvas, podium, parts_of(rect, podium->has_games).markers);
}

typedef enum {
  RUNG_AHEAD,
  RUNG_PASSED,
  RUNG_REACHED,
} RungState;

typedef struct {
  char text[RK_CAPTION_SIZE];
  RungState state;
  gboolean is_top;
} Rung;

static void paint_rung(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  static const RkMaterialName names[] = {RK_MATERIAL_SOCKET, RK_MATERIAL_PANEL, RK_MATERIAL_GOLD};
  const Rung *rung = data;
  const RkRect rect = {0, 0, width, height};
  RkMaterial material = rk_material(palette, names[rung->state]);
  if (rung->state == RUNG_AHEAD && rung->is_top)
    material = rk_material(palette, RK_MATERIAL_RED);
  const bool is_bar = rung->text[0] == '\0';
  if (is_bar && rung->state == RUNG_PASSED)
    material = rk_material(palette, RK_MATERIAL_GOLD);
  else if (is_bar && rung->state == RUNG_AHEAD && !rung->is_top)
    material.edge = rk_color_fade(rk_soft_ink(palette), 0.6);
  else if (rung->state == RUNG_PASSED)
    material.edge = material.ink = rk_gold_ink();
  rk_paint_slab(cr, rect, fmin(width, height) * 0.4, material);
  if (is_bar && rung->is_top) {
    rk_path_star(cr, width / 2, width * 0.65, width * 0.38, 5, 0.48);
    rk_fill(cr, material.ink);
  }
  rk_paint_label(cr, palette, rung->text, rk_rect_inset(rect, height * 0.2, 0),
                 (RkLabelStyle){height * 0.58, material.ink, RK_WEIGHT_BOLD});
}

void rk_compose_ladder(RkCanvas *canvas, const RkLadder *ladder, RkRect rect) {
  for (int i = 0; i < RK_BOARD_TILES; i++) {
    Rung rung = {.is_top = i == RK_BOARD_TILES - 1};
    rung.state = i + 1 == ladder->reached ? RUNG_REACHED
                 : i < ladder->reached    ? RUNG_PASSED
                                          : RUNG_AHEAD;
    const double narrowing = 0.02 * (RK_BOARD_TILES - 1 - i);
    const double rise = 0.085 * (RK_BOARD_TILES - 1 - i);
    RkRect place;
    if (lies_flat(rect)) {
      place =
          rk_rect_column(rk_rect_part(rect, 0, rise, 1, 1), i, RK_BOARD_TILES, rect.width * 0.025);
    } else {
      place = rk_rect_row(rk_rect_part(rect, narrowing, 0, 1 - narrowing, 1),
                          RK_BOARD_TILES - 1 - i, RK_BOARD_TILES, rect.height * 0.016);
      RK_LABEL_COPY(rung.text, ladder->rungs[i]);
    }
    RK_CANVAS_ADD(canvas, rk_rect_snap(place), paint_rung, &rung);
  }
}
