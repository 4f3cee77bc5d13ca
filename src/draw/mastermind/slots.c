/* The secret with its lid, and the pegs that the player is placing. */
#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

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
void rk_compose_code_secret(RkCanvas *canvas, const RkCodeScene *scene,
                            const RkCodeLayout *layout) {
  const RkMastermind *board = scene->board;
  const bool over = rk_mastermind_is_over(board);
  const bool shows = rk_code_scene_shows_secret(scene);
  const bool has_banner = rk_code_scene_has_banner_on_top(scene);
  const bool was_covered = over && (!scene->scores_by_hand || board->secret_is_set_up);
  const double open = was_covered ? rk_ease_in_out(rk_phase(1 - scene->finale_left, 0, 0.35)) : 1;
  for (int place = 0; shows && !has_banner && open > 0 && place < layout->size.length; place++) {
    const RkPoint at = rk_code_layout_secret_peg(layout, place);
    const RkPeg peg = {.radius = RK_PEG_RADIUS * layout->unit,
                       .digit = board->secret.digits[place]};
    rk_compose_peg(canvas, at.x, at.y, &peg);
  }
  if (!shows || open < 1) {
    RkRect rect = rk_rect_inset(layout->secret, 2, 2);
    const Lid lid = {rk_code_layout_secret_peg(layout, 0).x - rect.x, layout->pitch, layout->unit,
                     layout->size.length};
    rect.y -= shows ? round(open * layout->secret.height) : 0;
    canvas->clip = layout->secret;
    RK_CANVAS_ADD(canvas, rect, paint_lid, &lid);
    canvas->clip = rk_canvas_bounds(canvas);
  }
  const bool can_enter =
      scene->is_setting_up || (scene->scores_by_hand && board->secret.length == 0);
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
  return rk_code_scene_takes_pegs(scene) && slot == scene->slots.cursor ? RING_CURSOR : RING_NONE;
}

static void compose_flying_peg(RkCanvas *canvas, RkPeg *peg, RkPoint from, RkPoint to,
                               double progress) {
  const double way = rk_ease_out(rk_phase(progress, 0, 0.75));
  if (progress < 1)
    peg->lift = fmax(peg->lift, 1 - rk_ease_overshoot(rk_phase(progress, 0.35, 1)));
  rk_compose_peg(canvas, rk_lerp(from.x, to.x, way), rk_lerp(from.y, to.y, way), peg);
}

static void compose_slot_peg(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                             int slot) {
  const RkFlight *flight = &scene->flights[slot];
  const bool in_hand = scene->drag.active && scene->drag.from_slot == slot;
  if (scene->slots.digits[slot] == RK_NO_PEG || in_hand)
    return;
  RkPeg peg = rk_code_scene_peg(scene, RK_PEG_RADIUS * layout->unit, scene->slots.digits[slot],
                                scene->entry == RK_ENTRY_GUESS ? slot : RK_ANY_PLACE);
  peg.face_down = rk_code_scene_is_face_down(scene);
  peg.held = scene->slots.held[slot];
  peg.lit = rk_code_scene_points_at(scene, RK_CODE_SPOT_SLOT + slot);
  peg.lift = scene->picked == slot ? 0.7 : 0;

  RkPoint home = rk_code_layout_slot(layout, scene, slot);
  home.x += rk_code_scene_shake(scene, layout, RK_CODE_SPOT_SLOT + slot);
  home.y -= round(peg.lift * 0.12 * layout->unit);
  if (flight->left > 0)
    compose_flying_peg(canvas, &peg, flight->from, home, 1 - flight->left);
  else
    rk_compose_peg(canvas, home.x, home.y, &peg);
}

static void compose_slots(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const bool in_well = scene->entry == RK_ENTRY_SECRET;
  const RkRect all = rk_canvas_bounds(canvas);
  const RkRect clip = in_well ? all : layout->window;
  canvas->clip = clip;
  for (int slot = 0; slot < layout->size.length; slot++) {
    const RkRect target = rk_code_layout_target(layout, rk_code_layout_slot(layout, scene, slot));
    const Slot data = {layout->unit, slot_ring(scene, layout, slot), in_well};
    RK_CANVAS_ADD(canvas, target, paint_slot, &data);
    rk_canvas_add_spot(canvas, RK_CODE_SPOT_SLOT + slot, RK_SPOT_ROUND, target);
  }
  const bool scrolled_away = layout->scroll < layout->most_back;
  for (int slot = 0; slot < layout->size.length; slot++) {
    canvas->clip = scrolled_away && scene->flights[slot].left <= 0 ? clip : all;
    compose_slot_peg(canvas, scene, layout, slot);
  }
  canvas->clip = all;
}

static RkPeg loose_peg(const RkCodeScene *scene, const RkCodeLayout *layout, int digit) {
  RkPeg peg = rk_code_scene_peg(scene, RK_PEG_RADIUS * layout->tray_unit, digit, RK_ANY_PLACE);
  peg.face_down = rk_code_scene_is_face_down(scene);
  return peg;
}

static void compose_loose_pegs(RkCanvas *canvas, const RkCodeScene *scene,
                               const RkCodeLayout *layout) {
  if (scene->leaving.left > 0) {
    RkPeg peg = loose_peg(scene, layout, scene->leaving_digit);
    const RkPoint from = scene->leaving.from;
    peg.fade = rk_phase(1 - scene->leaving.left, peg.face_down ? 0 : 0.6, 1);
    compose_flying_peg(canvas, &peg, from,
                       peg.face_down ? from : rk_code_layout_tray_cell(layout, peg.digit),
                       1 - scene->leaving.left);
  }
  if (scene->drag.active) {
    const RkPoint at = scene->drag.at;
    RkPeg peg = loose_peg(scene, layout, scene->drag.digit);
    peg.lift = 1;
    if (scene->drag.from_slot >= 0 && !rk_rect_contains(layout->frame, at.x, at.y) &&
        rk_code_layout_slot_near(layout, scene, at) < 0)
      peg.fade = 0.4;
    rk_compose_peg(canvas, at.x, at.y, &peg);
  }
}

void rk_compose_code_slots(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  if (scene->entry == RK_ENTRY_SECRET || rk_code_scene_has_open_row(scene))
    compose_slots(canvas, scene, layout);
  compose_loose_pegs(canvas, scene, layout);
}
