#include "draw/mastermind/scene.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

typedef struct {
  RkRect frame, secret, tray;
  double unit;
} Furniture;

typedef struct {
  double first_x, pitch, unit;
  double length;
} Lid;

typedef enum {
  RING_NONE,
  RING_CURSOR,
  RING_TARGET,
} Ring;

typedef struct {
  double unit;
  Ring ring;
  gboolean in_well;
} Slot;

void rk_code_scene_init(RkCodeScene *scene, const RkMastermind *board) {
  *scene = (RkCodeScene){
      .board = board,
      .entry = board->phase == RK_MASTERMIND_AWAITS_GUESS ? RK_ENTRY_GUESS : RK_ENTRY_NONE,
      .draft = rk_draft_new(rk_code_rules_guess_size(board->rules)),
      .picked = -1,
      .hovered = RK_NO_SPOT,
  };
}

bool rk_code_scene_has_open_row(const RkCodeScene *scene) {
  const RkMastermindPhase phase = scene->board->phase;
  return scene->entry != RK_ENTRY_SECRET &&
         (phase == RK_MASTERMIND_AWAITS_GUESS || phase == RK_MASTERMIND_AWAITS_SCORE);
}

bool rk_code_scene_is_face_down(const RkCodeScene *scene) {
  return scene->tool == RK_TOOL_EYE && !scene->tool_on;
}

RkCodeSpot rk_code_spot_split(int spot, int *index) {
  const int run = spot < RK_CODE_SPOT_PLAYER ? spot : MIN(spot / 10 * 10, RK_CODE_SPOT_ROW);
  *index = spot - run;
  return (RkCodeSpot)run;
}

RkPeg rk_code_scene_peg(const RkCodeScene *scene, const RkCodeLayout *layout, int digit) {
  const bool noted = !rk_mastermind_is_over(scene->board);
  return (RkPeg){.radius = RK_PEG_RADIUS * layout->unit,
                 .digit = digit,
                 .mark = noted ? scene->board->marks[digit] : RK_MARK_NONE};
}

double rk_code_scene_shake(const RkCodeScene *scene, const RkCodeLayout *layout, int spot) {
  if (spot != scene->shaken)
    return 0;
  return round(sin(scene->shake_left * 6 * G_PI) * scene->shake_left * 0.16 * layout->unit);
}

double rk_stagger(double progress, int index, int count) {
  const double span = 2.0 / (count + 1);
  return rk_phase(progress, index * span / 2, fmin(1, index * span / 2 + span));
}

static void paint_grain(cairo_t *cr, RkRect frame, double unit) {
  RkRng rng = rk_rng_for(1976, 0, 0);
  cairo_save(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE); /* quicker, and too faint to tell */
  for (int streak = 0; streak < 40; streak++) {
    const double x = frame.x + frame.width * rk_rng_below(&rng, 1000) / 1000;
    const double sway = unit * rk_rng_between(&rng, -30, 30) / 100;
    cairo_move_to(cr, x, frame.y);
    cairo_curve_to(cr, x + sway, frame.y + frame.height / 3, x - sway,
                   frame.y + frame.height * 2 / 3, x + sway / 2, frame.y + frame.height);
    rk_stroke(cr, rk_rgba(streak % 3 == 0 ? 0xffd9a0 : 0x2a1505, 0.07),
              unit * rk_rng_between(&rng, 2, 7) / 100);
  }
  cairo_restore(cr);
}

static void paint_recess(cairo_t *cr, RkRect rect, double radius, RkColor color, RkColor line) {
  RkRect lip = rect;
  lip.y += 1.5;
  rk_path_rounded(cr, lip, radius);
  rk_fill(cr, rk_rgba(0xffffff, 0.16));
  rk_path_rounded(cr, rect, radius);
  rk_fill(cr, color);
  rk_path_rounded(cr, rect, radius);
  rk_stroke(cr, line, 1.5);
}

static void paint_furniture(cairo_t *cr, double width, double height, const RkPalette *palette,
                            const void *data) {
  const Furniture *furniture = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const RkRect frame = furniture->frame;
  const double u = furniture->unit;
  rk_paint_lit_surface(cr, width, height, colors.table_middle, colors.table_edge);

  RkRect shadow = rk_rect_inset(frame, 0.04 * u, 0.04 * u);
  shadow.y += 0.1 * u;
  rk_paint_shadow(cr, shadow, 0.32 * u, 0.3 * u, rk_rgba(0, 0.5));
  rk_path_rounded(cr, frame, 0.32 * u);
  rk_set_vertical(cr, frame, colors.wood_top, colors.wood_bottom);
  cairo_fill(cr);
  /* Clear of the corners, since a curved clip would slow every stroke. */
  if (!palette->high_contrast)
    paint_grain(cr, rk_rect_inset(frame, 0.4 * u, 0), u);
  rk_path_rounded(cr, rk_rect_inset(frame, 0.02 * u, 0.02 * u), 0.3 * u);
  rk_set_vertical(cr, frame, rk_rgba(0xffe2b8, 0.55), rk_rgba(0x1c0d02, 0.6));
  cairo_set_line_width(cr, 0.04 * u);
  cairo_stroke(cr);
  rk_path_rounded(cr, frame, 0.32 * u);
  rk_stroke(cr, colors.line, 1.5);

  paint_recess(cr, furniture->secret, u, colors.well, colors.line);
  paint_recess(cr, furniture->tray, 0.56 * u, colors.tray, colors.line);
}

static void paint_lid(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Lid *lid = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const RkRect rect = {0, 0, width, height};
  rk_path_rounded(cr, rect, height);
  rk_set_vertical(cr, rect, colors.strip, colors.well);
  cairo_fill(cr);
  rk_path_rounded(cr, rk_rect_inset(rect, 0.75, 0.75), height);
  rk_stroke(cr, rk_color_fade(colors.gold, 0.55), 1.5);
  for (int place = 0; place < lid->length; place++) {
    const RkRect box =
        rk_rect_around(lid->first_x + place * lid->pitch, height / 2, lid->unit, lid->unit);
    rk_paint_label(cr, palette, "?", box,
                   (RkLabelStyle){0.52 * lid->unit, colors.gold, RK_WEIGHT_HEAVY});
  }
}

/* The lid slides up and away. */
static void compose_secret(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const RkMastermind *board = scene->board;
  const bool over = rk_mastermind_is_over(board);
  const bool shows = board->secret.length > 0 && (over || scene->scores_by_hand);
  const bool was_covered = over && !scene->scores_by_hand;
  const double open = was_covered ? rk_ease_in_out(rk_phase(1 - scene->finale_left, 0, 0.35)) : 1;
  for (int place = 0; shows && open > 0 && place < layout->length; place++) {
    const RkPoint at = rk_code_layout_secret_peg(layout, place);
    const RkPeg peg = rk_code_scene_peg(scene, layout, board->secret.digits[place]);
    rk_compose_peg(canvas, at.x, at.y, &peg);
  }
  if (!shows || open < 1) {
    RkRect rect = rk_rect_inset(layout->secret, 2, 2);
    const Lid lid = {rk_code_layout_secret_peg(layout, 0).x - rect.x, layout->pitch, layout->unit,
                     layout->length};
    rect.y -= shows ? round(open * layout->secret.height) : 0;
    canvas->clip = layout->secret;
    RK_CANVAS_ADD(canvas, rect, paint_lid, &lid);
    canvas->clip = rk_canvas_bounds(canvas);
  }
  const bool can_enter = scene->scores_by_hand && !shows;
  rk_canvas_add_spot(canvas, RK_CODE_SPOT_SECRET, can_enter ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                     rk_rect_snap(rk_rect_inset(layout->secret, 0.16 * layout->unit, 0)));
}

static void paint_slot(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Slot *slot = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = slot->unit;
  if (slot->in_well) {
    rk_path_circle(cr, width / 2, height / 2, 0.17 * u);
    rk_stroke(cr, rk_color_fade(colors.text, 0.5), 0.04 * u);
  }
  if (slot->ring == RING_NONE)
    return;
  const double radius = (slot->ring == RING_TARGET ? 0.45 : 0.43) * u;
  if (slot->ring == RING_TARGET) {
    rk_path_circle(cr, width / 2, height / 2, radius);
    rk_fill(cr, rk_color_fade(colors.target, 0.22));
    cairo_set_dash(cr, (const double[]){G_PI * radius / 12}, 1, 0);
  }
  rk_path_circle(cr, width / 2, height / 2, radius);
  rk_stroke(cr, slot->ring == RING_TARGET ? colors.target : colors.gold, 0.05 * u);
}

static Ring slot_ring(const RkCodeScene *scene, const RkCodeLayout *layout, int slot) {
  if (scene->drag.active)
    return rk_code_layout_slot_near(layout, scene, scene->drag.at) == slot ? RING_TARGET
                                                                           : RING_NONE;
  const bool edits = scene->entry == RK_ENTRY_GUESS || scene->entry == RK_ENTRY_SECRET;
  return edits && slot == scene->draft.cursor ? RING_CURSOR : RING_NONE;
}

static void compose_flying_peg(RkCanvas *canvas, RkPeg *peg, RkPoint from, RkPoint to,
                               double progress) {
  const double way = rk_ease_out(rk_phase(progress, 0, 0.75));
  if (progress < 1)
    peg->lift = fmax(peg->lift, 1 - rk_ease_overshoot(rk_phase(progress, 0.35, 1)));
  rk_compose_peg(canvas, rk_lerp(from.x, to.x, way), rk_lerp(from.y, to.y, way), peg);
}

static void compose_draft_peg(RkCanvas *canvas, const RkCodeScene *scene,
                              const RkCodeLayout *layout, int slot) {
  const RkFlight *flight = &scene->flights[slot];
  const bool in_hand = scene->drag.active && scene->drag.from_slot == slot;
  if (scene->draft.digits[slot] == RK_NO_PEG || in_hand)
    return;
  RkPeg peg = rk_code_scene_peg(scene, layout, scene->draft.digits[slot]);
  peg.face_down = rk_code_scene_is_face_down(scene);
  peg.held = scene->draft.held[slot];
  peg.lit = scene->hovered == RK_CODE_SPOT_SLOT + slot && !scene->drag.active;
  peg.lift = scene->picked == slot ? 0.7 : 0;

  RkPoint home = rk_code_layout_slot(layout, scene, slot);
  home.x += rk_code_scene_shake(scene, layout, RK_CODE_SPOT_SLOT + slot);
  home.y -= round(peg.lift * 0.12 * layout->unit);
  if (flight->left > 0)
    compose_flying_peg(canvas, &peg, flight->from, home, 1 - flight->left);
  else
    rk_compose_peg(canvas, home.x, home.y, &peg);
}

static void compose_draft(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const bool in_well = scene->entry == RK_ENTRY_SECRET;
  const RkRect all = rk_canvas_bounds(canvas);
  const RkRect clip = in_well ? all : layout->window;
  canvas->clip = clip;
  for (int slot = 0; slot < layout->length; slot++) {
    const RkRect target = rk_code_layout_target(layout, rk_code_layout_slot(layout, scene, slot));
    const Slot data = {layout->unit, slot_ring(scene, layout, slot), in_well};
    RK_CANVAS_ADD(canvas, target, paint_slot, &data);
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_SLOT + slot, RK_SPOT_ROUND, target);
  }
  const bool scrolled_away = layout->scroll < layout->most_back;
  for (int slot = 0; slot < layout->length; slot++) {
    canvas->clip = scrolled_away && scene->flights[slot].left <= 0 ? clip : all;
    compose_draft_peg(canvas, scene, layout, slot);
  }
  canvas->clip = all;
}

static void compose_loose_pegs(RkCanvas *canvas, const RkCodeScene *scene,
                               const RkCodeLayout *layout) {
  if (scene->leaving.left > 0) {
    RkPeg peg = rk_code_scene_peg(scene, layout, scene->leaving_digit);
    const RkPoint from = scene->leaving.from;
    peg.face_down = rk_code_scene_is_face_down(scene);
    peg.fade = rk_phase(1 - scene->leaving.left, peg.face_down ? 0 : 0.6, 1);
    compose_flying_peg(canvas, &peg, from,
                       peg.face_down ? from : rk_code_layout_tray_cell(layout, peg.digit),
                       1 - scene->leaving.left);
  }
  if (scene->drag.active) {
    const RkPoint at = scene->drag.at;
    RkPeg peg = rk_code_scene_peg(scene, layout, scene->drag.digit);
    peg.face_down = rk_code_scene_is_face_down(scene);
    peg.lift = 1;
    if (scene->drag.from_slot >= 0 && !rk_rect_contains(layout->frame, at.x, at.y) &&
        rk_code_layout_slot_near(layout, scene, at) < 0)
      peg.fade = 0.4;
    rk_compose_peg(canvas, at.x, at.y, &peg);
  }
}

void rk_compose_code_scene(RkCanvas *canvas, const RkCodeScene *scene) {
  const RkCodeLayout layout = rk_code_layout(scene, canvas->width, canvas->height);
  const Furniture furniture = {layout.frame, layout.secret, layout.tray, layout.unit};
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_furniture, &furniture);
  rk_compose_code_sides(canvas, scene, &layout);
  if (scene->entry != RK_ENTRY_SECRET)
    compose_secret(canvas, scene, &layout);
  rk_compose_scroll_buttons(canvas, scene, &layout);
  rk_compose_code_rows(canvas, scene, &layout);
  rk_compose_code_banner(canvas, scene, &layout);
  rk_compose_code_tray(canvas, scene, &layout);
  if (scene->entry == RK_ENTRY_SECRET || rk_code_scene_has_open_row(scene))
    compose_draft(canvas, scene, &layout);
  compose_loose_pegs(canvas, scene, &layout);
}
