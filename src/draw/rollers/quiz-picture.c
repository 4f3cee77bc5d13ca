#include "draw/rollers/quiz-picture.h"

#include "draw/mastermind/pegs.h"
#include "draw/props/question-pictures.h"
#include "draw/rollers/trim.h"

typedef struct {
  char words[2][RK_CAPTION_SIZE];
} Legend;

static void paint_legend(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Legend *legend = data;
  const double radius = height * 0.17;
  for (int i = 0; i < 2; i++) {
    const RkRect half = rk_rect_column((RkRect){radius, 0, width - 2 * radius, height}, i, 2, 0);
    rk_paint_key_sample(cr, palette, half.x + radius * 2, height / 2, radius,
                        i == 0 ? RK_KEY_PEG_BULL : RK_KEY_PEG_HIT);
    rk_paint_label(cr, palette, legend->words[i],
                   (RkRect){half.x + radius * 4.2, 0, half.width - radius * 4.2, height},
                   (RkLabelStyle){MAX(11, height * 0.3), rk_rgb(0xffffff), .align = RK_ALIGN_LEFT,
                                  .wraps = true});
  }
}

static void add_clues(RkCanvas *canvas, const RkQuiz *quiz, RkRect rect) {
  Legend legend;
  for (int i = 0; i < 2; i++)
    RK_LABEL_COPY(legend.words[i], quiz->legend[i]);
  rk_compose_clues_picture(canvas, quiz->picture->clues, rect);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_part(rect, 0, 1 - RK_CLUES_LEGEND_SHARE, 1, 1)),
                paint_legend, &legend);
}

void rk_compose_quiz_picture(RkCanvas *canvas, const RkQuiz *quiz, RkRect rect) {
  const RkQuestion *question = quiz->picture;
  g_return_if_fail(question != NULL && rk_question_has_picture(question));
  if (question->kind == RK_QUESTION_PANS) {
    rk_compose_pans_picture(canvas, question->pans, quiz->tilt, rect);
  } else if (question->kind == RK_QUESTION_CODE) {
    add_clues(canvas, quiz, rect);
  } else {
    RkTiles boards[RK_N_ANSWERS];
    for (int i = 0; i < RK_N_ANSWERS; i++)
      boards[i] = (RkTiles)question->answers[i];
    rk_compose_boards_picture(canvas, boards, rect);
  }
}
