/* What the player picks from: the tray of digits, the score pad, and the round buttons. */
#include "draw/editing.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

typedef enum {
  FACE_NUMBER,
  FACE_ERASE,
  FACE_PENCIL,
  FACE_EYE,
  FACE_UP,
  FACE_DOWN,
} Face;

typedef struct {
  Face face;
  int number;
  gboolean on;
  gboolean lit;
  gboolean idle;
} Button;

typedef struct {
  const char *text;
  RkKeyPeg kind;
  int unused; /* so that the struct has no padding to compare */
} Caption;

static void trace(cairo_t *cr, const RkPoint *points, gsize count) {
  cairo_new_sub_path(cr);
  for (gsize i = 0; i < count; i++)
    cairo_line_to(cr, points[i].x, points[i].y);
}

#define TRACE(cr, ...)                                                                             \
  trace((cr), (const RkPoint[]){__VA_ARGS__}, G_N_ELEMENTS(((const RkPoint[]){__VA_ARGS__})))

/* In a space where the button is the unit circle. */
static void trace_face(cairo_t *cr, Face face) {
  switch (face) {
  case FACE_ERASE:
    TRACE(cr, {-0.6, 0}, {-0.24, -0.38}, {0.52, -0.38}, {0.52, 0.38}, {-0.24, 0.38});
    cairo_close_path(cr);
    TRACE(cr, {-0.06, -0.14}, {0.22, 0.14});
    TRACE(cr, {-0.06, 0.14}, {0.22, -0.14});
    break;
  case FACE_PENCIL:
    rk_path_pencil(cr);
    break;
  case FACE_EYE:
    cairo_move_to(cr, -0.6, 0);
    cairo_curve_to(cr, -0.25, -0.5, 0.25, -0.5, 0.6, 0);
    cairo_curve_to(cr, 0.25, 0.5, -0.25, 0.5, -0.6, 0);
    rk_path_circle(cr, 0, 0, 0.13);
    break;
  case FACE_UP:
    TRACE(cr, {-0.36, 0.16}, {0, -0.2}, {0.36, 0.16});
    break;
  case FACE_DOWN:
    TRACE(cr, {-0.36, -0.16}, {0, 0.2}, {0.36, -0.16});
    break;
  case FACE_NUMBER:
    break;
  }
}

static void paint_button(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Button *button = data;
  const RkCodeColors colors = rk_code_colors(palette);
  const bool on_wood = button->face == FACE_UP || button->face == FACE_DOWN;
  const double radius = (on_wood ? 0.36 : RK_PEG_RADIUS) * width;
  const RkColor background = on_wood ? colors.well : colors.button;
  const RkColor ink =
      button->on ? colors.well : rk_color_fade(colors.text, button->idle ? RK_IDLE_INK : 1);
  rk_path_circle(cr, width / 2, height / 2, radius);
  rk_fill(cr, button->on ? colors.gold : rk_color_fade(background, button->idle ? 0.4 : 1));
  rk_path_circle(cr, width / 2, height / 2, radius);
  rk_stroke(cr, button->lit && !button->idle ? colors.text : colors.line, 1.5);

  if (button->face == FACE_NUMBER) {
    const char text[] = {(char)('0' + button->number), '\0'};
    rk_paint_label(cr, palette, text, (RkRect){0, 0, width, height},
                   (RkLabelStyle){radius * 1.05, ink, RK_WEIGHT_BOLD});
    return;
  }
  cairo_translate(cr, width / 2, height / 2);
  cairo_scale(cr, radius, radius);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  trace_face(cr, button->face);
  rk_stroke(cr, ink, on_wood ? 0.16 : 0.11);
}

static void compose_button(RkCanvas *canvas, const RkCodeScene *scene, int spot, RkRect rect,
                           Button button) {
  button.lit = rk_code_scene_points_at(scene, spot);
  RK_CANVAS_ADD(canvas, rect, paint_button, &button);
  rk_canvas_add_spot(canvas, spot, RK_SPOT_ROUND, rect);
}

static bool is_taken(const RkCodeScene *scene, int digit) {
  if (scene->slots.size.repeats || rk_code_scene_is_face_down(scene))
    return false;
  return rk_slots_find(&scene->slots, digit) >= 0 ||
         (scene->drag.active && scene->drag.digit == digit) ||
         (scene->leaving.left > 0.3 && scene->leaving_digit == digit);
}

static void compose_digits(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  const RkCodeSize size = layout->size;
  for (int digit = size.first; digit < size.first + size.symbols; digit++) {
    const int spot = RK_CODE_SPOT_DIGIT + digit;
    const RkPoint at = rk_code_layout_tray_cell(layout, digit);
    RkPeg peg = rk_code_scene_peg(scene, RK_PEG_RADIUS * layout->tray_unit, digit, RK_ANY_PLACE);
    peg.taken = is_taken(scene, digit);
    peg.lit = rk_code_scene_points_at(scene, spot) && scene->entry != RK_ENTRY_NONE;
    rk_compose_peg(canvas, at.x, at.y, &peg);
    rk_canvas_add_spot(canvas, spot, RK_SPOT_ROUND, rk_code_layout_tray_target(layout, at));
  }

  const RkPoint erase = rk_code_layout_tray_button(layout, 0);
  const RkPoint tool = rk_code_layout_tray_button(layout, 1);
  compose_button(canvas, scene, RK_CODE_SPOT_ERASE, rk_code_layout_tray_target(layout, erase),
                 (Button){FACE_ERASE, .idle = rk_slots_is_empty(&scene->slots)});
  if (scene->tool != RK_TOOL_NONE)
    compose_button(canvas, scene, RK_CODE_SPOT_TOOL, rk_code_layout_tray_target(layout, tool),
                   (Button){scene->tool == RK_TOOL_EYE ? FACE_EYE : FACE_PENCIL,
                            .on = scene->tool_on, .idle = scene->entry == RK_ENTRY_NONE});
}

static void paint_caption(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const Caption *caption = data;
  rk_paint_key_sample(cr, palette, width / 2, 0.31 * height, 0.21 * height, caption->kind);
  rk_paint_label(cr, palette, caption->text, (RkRect){0, 0.52 * height, width, 0.38 * height},
                 (RkLabelStyle){0.28 * height, rk_code_colors(palette).text, RK_WEIGHT_BOLD});
}

static void compose_pad_line(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                             bool hits) {
  const RkPoint at = rk_code_layout_pad_cell(layout, hits, -1);
  const Caption caption = {hits ? scene->words.hits : scene->words.bulls,
                           hits ? RK_KEY_PEG_HIT : RK_KEY_PEG_BULL};
  /* At the start of a line it moves aside, to keep clear of the first button's focus ring. */
  const bool starts_line = at.x <= rk_code_layout_pad_cell(layout, false, -1).x;
  const double shift = starts_line ? 0.16 * layout->tray_unit : 0;
  const RkRect place =
      rk_rect_around(at.x - shift, at.y, 1.1 * layout->tray_unit, layout->tray_unit);
  RK_CANVAS_ADD(canvas, rk_rect_snap(place), paint_caption, &caption);
  const int chosen = hits ? scene->score.hits : scene->score.bulls;
  for (int number = 0; number <= layout->size.length; number++)
    compose_button(
        canvas, scene, (hits ? RK_CODE_SPOT_HITS : RK_CODE_SPOT_BULLS) + number,
        rk_code_layout_tray_target(layout, rk_code_layout_pad_cell(layout, hits, number)),
        (Button){FACE_NUMBER, number, .on = scene->has_score && number == chosen,
                 .idle = scene->entry != RK_ENTRY_SCORE});
}

void rk_compose_code_tray(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout) {
  if (scene->scores_by_hand && !rk_code_scene_takes_pegs(scene)) {
    compose_pad_line(canvas, scene, layout, false);
    compose_pad_line(canvas, scene, layout, true);
  } else {
    compose_digits(canvas, scene, layout);
  }
}

void rk_compose_scroll_buttons(RkCanvas *canvas, const RkCodeScene *scene,
                               const RkCodeLayout *layout) {
  if (layout->most_back == 0)
    return;
  const double right = layout->window.x + layout->window.width;
  const double y = rk_rect_center_y(layout->secret);
  compose_button(canvas, scene, RK_CODE_SPOT_UP,
                 rk_code_layout_target(layout, (RkPoint){right - 1.4 * layout->unit, y}),
                 (Button){FACE_UP, .idle = layout->scroll <= 0});
  compose_button(canvas, scene, RK_CODE_SPOT_DOWN,
                 rk_code_layout_target(layout, (RkPoint){right - 0.4 * layout->unit, y}),
                 (Button){FACE_DOWN, .idle = layout->scroll >= layout->most_back});
}
