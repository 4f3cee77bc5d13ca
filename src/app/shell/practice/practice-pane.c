#include "app/shell/practice/practice-pane.h"

#include <glib/gi18n.h>

#include "app/common/system/clock.h"
#include "app/common/system/format.h"
#include "app/shell/review/review-words.h"

static char *word_score(const RkPracticeState *state) {
  return g_strdup_printf(ngettext("You solved %d position of %d.", "You solved %d positions of %d.",
                                  (gulong)state->n_solved),
                         state->n_solved, RK_ROUND_SIZE);
}

static void add_progress(RkPanel *panel, const RkPracticeState *state) {
  g_autofree char *place =
      state->ends_round ? word_score(state)
                        : g_strdup_printf(_("Position %d of %d"), state->index + 1, RK_ROUND_SIZE);
  const char *origin = state->is_fresh ? _("A new one") : _("One that you once got wrong");
  const int n_done = state->index + (state->is_judged || !state->is_first_try);
  rk_panel_add_row(panel, &(RkPanelRow){place, NULL, state->ends_round ? NULL : origin, TRUE,
                                        (double)n_done / RK_ROUND_SIZE});
  rk_panel_set_headline(panel, place);
}

static const char *word_outcome(const RkPracticeState *state) {
  if (state->is_solved)
    return state->step->grade == RK_GRADE_GOOD ? _("Good enough!") : _("Right!");
  return state->step != NULL && state->step->grade != RK_GRADE_MISTAKE ? _("Right, with help.")
                                                                       : _("Not this time.");
}

/* NULL if it does not come back. */
static char *word_return(const RkCard *card) {
  if (card == NULL)
    return NULL;
  const int days = rk_days_between(rk_today(), card->due);
  if (days < 1)
    return g_strdup(_("It comes back in the next round."));
  return g_strdup_printf(
      ngettext("It comes back in %d day.", "It comes back in %d days.", (gulong)days), days);
}

static void narrate(RkGameView *view, const RkPracticeState *state) {
  g_autoptr(GString) status = g_string_new(word_outcome(state));
  if (state->step != NULL && state->step->grade == RK_GRADE_MISTAKE) {
    g_autofree char *better =
        rk_review_name_move(rk_game_view_get_mode(view), rk_game_view_get_record(view),
                            &state->step->verdict.best_move);
    rk_add_sentence(status, _("Better: %s"), better);
  }
  rk_game_view_narrate(view, status->str);
}

static void add_verdict(RkPanel *panel, RkGameView *view, const RkPracticeState *state) {
  g_autofree char *comeback = word_return(state->card);
  rk_panel_add_headline(panel, word_outcome(state), comeback);
  if (state->step != NULL) {
    RkStep step = *state->step;
    step.luck = 0; /* what came of the move is not shown */
    rk_review_add_reason(panel, rk_game_view_get_mode(view), rk_game_view_get_record(view), &step);
    rk_review_add_step(panel, rk_game_view_get_mode(view), rk_game_view_get_record(view), &step);
  } else {
    rk_panel_add_text(panel, _("Try it again. A hint will show you where to start."));
  }
  if (state->card != NULL)
    rk_panel_add_button(panel, _("Forget This Position"), "win.forget-position", FALSE);
}

void rk_practice_pane_fill(RkPanel *panel, RkPractice *practice, RkGameView *view) {
  const RkPracticeState state = rk_practice_get_state(practice);
  rk_panel_begin(panel);
  if (state.reviewed == NULL)
    add_progress(panel, &state);
  if (state.is_judged) {
    add_verdict(panel, view, &state);
    narrate(view, &state);
  } else if (rk_game_view_is_live(view)) {
    rk_panel_add_text(panel, _("Find a good move, and make it on the board."));
  } else {
    rk_panel_add_text(panel, _("Weighing up your move…"));
    rk_game_view_narrate(view, _("Weighing up your move…"));
  }
  rk_panel_end(panel);
}
