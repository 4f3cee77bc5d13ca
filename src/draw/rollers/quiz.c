#include "draw/rollers/quiz.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/rollers/trim.h"

typedef struct {
  char text[RK_CAPTION_SIZE * 2];
} Card;

static RkRect question_part(RkRect card) {
  return rk_rect_part(card, 0.04, 0.03, 0.96, 0.37);
}

static void paint_card(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Card *card = data;
  const RkRect rect = {0, 0, width, height};
  RkMaterial panel = rk_material(palette, RK_MATERIAL_PANEL);
  panel.edge = rk_gold_ink();
  rk_paint_slab(cr, rect, height * 0.16, panel);
  rk_paint_label(cr, palette, card->text, question_part(rect),
                 (RkLabelStyle){height * 0.22, panel.ink, RK_WEIGHT_BOLD, .wraps = true});
}

typedef struct {
  char text[RK_CAPTION_SIZE];
  char key[4];
  RkAnswerState state;
  gboolean is_hovered;
} Answer;

static void paint_answer(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  static const RkMaterialName names[] = {
      [RK_ANSWER_OPEN] = RK_MATERIAL_BLUE,
      [RK_ANSWER_CLOSED] = RK_MATERIAL_DULL,
      [RK_ANSWER_RIGHT] = RK_MATERIAL_GREEN,
      [RK_ANSWER_WRONG] = RK_MATERIAL_RED,
  };
  const Answer *answer = data;
  const RkRect rect = {0, 0, width, height};
  const RkMaterial material =
      rk_material(palette, answer->is_hovered ? RK_MATERIAL_GOLD : names[answer->state]);
  const double tab = fmin(height * 0.62, width * 0.24);
  const double x = tab * 0.68;
  rk_paint_slab(cr, rect, height * 0.28, material);
  rk_paint_label(cr, palette, answer->text, (RkRect){tab * 1.2, 0, width - tab * 1.5, height},
                 (RkLabelStyle){height * 0.52, material.ink, RK_WEIGHT_HEAVY});
  if (answer->state == RK_ANSWER_RIGHT) {
    rk_paint_tick(cr, x, height / 2, tab * 0.6, material.ink);
  } else if (answer->state == RK_ANSWER_WRONG) {
    rk_paint_cross(cr, x, height / 2, tab * 0.6, material.ink);
  } else {
    const RkRect cap = rk_rect_around(x, height / 2, tab * 0.72, tab * 0.72);
    rk_path_rounded(cr, cap, tab * 0.16);
    rk_stroke(cr, rk_color_fade(material.ink, 0.6), fmax(1, tab * 0.04));
    rk_paint_label(cr, palette, answer->key, cap, (RkLabelStyle){tab * 0.48, material.ink});
  }
}

static void paint_clock(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  rk_path_rounded(cr, (RkRect){0, 0, width, height}, height / 2);
  rk_fill(cr, rk_gold_ink());
}

void rk_compose_quiz(RkCanvas *canvas, const RkQuiz *quiz, int hovered, RkRect rect) {
  rect = rk_rect_snap(rect);
  const double drop = round(quiz->lowered * (canvas->height - rect.y));
  const RkRect row = rk_rect_part(rect, 0.025, 0.48, 0.975, 0.93);
  Card card;
  RK_LABEL_COPY(card.text, quiz->question);
  RK_CANVAS_ADD(canvas, ((RkRect){rect.x, rect.y + drop, rect.width, rect.height}), paint_card,
                &card);
  /* The spot takes in the clock, so that its focus ring goes around the bar and not over it. */
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_QUESTION, RK_SPOT_LABEL,
                     rk_rect_part(rect, 0.04, 0.03, 0.96, 0.43));

  for (int i = 0; i < RK_N_ANSWERS; i++) {
    RkRect place = rk_rect_snap(rk_rect_column(row, i, RK_N_ANSWERS, rect.width * 0.02));
    Answer answer = {.key = {(char)('A' + i)}, .state = quiz->states[i]};
    answer.is_hovered = hovered == RK_DICE_SPOT_ANSWER + i && answer.state == RK_ANSWER_OPEN;
    RK_LABEL_COPY(answer.text, quiz->answers[i]);
    rk_canvas_add_spot(canvas, RK_DICE_SPOT_ANSWER + i, RK_SPOT_ROUNDED, place);
    place.y += drop;
    RK_CANVAS_ADD(canvas, place, paint_answer, &answer);
  }
  const RkRect clock = rk_rect_around(rk_rect_center_x(rect), rect.y + drop + rect.height * 0.38,
                                      rect.width * 0.86 * quiz->clock_left, rect.height * 0.035);
  rk_canvas_add(canvas, rk_rect_snap(clock), paint_clock, NULL, 0);
}

static void paint_coin(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  cairo_scale(cr, 1, height / width);
  const RkRect face =
      rk_paint_block(cr, (RkRect){0, 0, width, width}, width / 2, width * 0.06, gold);
  rk_path_star(cr, width / 2, rk_rect_center_y(face), width * 0.3, 5, 0.48);
  rk_fill(cr, gold.edge);
}

void rk_compose_coin(RkCanvas *canvas, double progress, RkRect from, RkRect to) {
  const double size = from.height * 0.6;
  const double drift = pow(progress, 3);
  const double x = rk_lerp(rk_rect_center_x(from), rk_rect_center_x(to), drift);
  const double y = rk_lerp(rk_rect_center_y(from), rk_rect_center_y(to), progress) -
                   sin(progress * G_PI) * size * 2;
  const double height = size * fabs(cos(progress * 5 * G_PI)) + 2;
  rk_canvas_add(canvas, rk_rect_snap(rk_rect_around(x, y, size, height)), paint_coin, NULL, 0);
}
