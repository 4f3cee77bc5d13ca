#include "app/games/equations/coach.h"

#include <glib/gi18n.h>

#include "app/games/equations/step-words.h"
#include "app/games/equations/words.h"

#define MOST_LISTED 30

char *rk_equations_hint(const RkEquations *game, const RkOperation *step) {
  if (step == NULL)
    return g_strdup(_("The coach finds no way from here that fits on the pans. Undo a move."));
  g_autofree char *move = rk_operation_words(&game->seen.system, step);
  /* Translators: a move, and then a sentence that says why */
  return g_strdup_printf(_("%s. %s"), move, rk_operation_reason(step));
}

/* Makes the move, and returns the equation that comes of it. */
static char *play_for_equation(RkEquations *game, const RkMove *move) {
  const RkOperation operation = rk_equations_operation(move);
  rk_game_play(&rk_equations_game, game, move);
  return rk_equation_text(game, rk_operation_target(&operation));
}

static void add_advice(RkPanel *panel, const RkEquations *game, const RkSolvingPlan *plan) {
  const int moves = plan->n_steps;
  g_autofree char *left =
      g_strdup_printf(ngettext("%d move to go", "%d moves to go", moves), moves);
  g_autofree char *par = g_strdup_printf(_("Par is %d."), game->par);
  g_autofree char *move = rk_operation_words(&game->seen.system, &plan->steps[0]);
  rk_panel_add_headline(panel, left, par);
  rk_panel_add_heading(panel, _("The next move"));
  rk_panel_add_row(panel,
                   &(RkPanelRow){move, NULL, rk_operation_reason(&plan->steps[0]), .token = 1});
  rk_panel_set_gist(panel, move);
}

/* The working, as it would stand in an exercise book. */
static void add_working(RkPanel *panel, const RkRecord *record) {
  RkEquations game = *(const RkEquations *)rk_record_first_state(record);
  g_autofree char *start = rk_equations_reading(&game);
  rk_panel_add_heading(panel, _("Your working"));
  rk_panel_add_row(panel, &(RkPanelRow){start});
  for (int i = 0; i < record->n_played; i++) {
    const RkOperation operation = rk_equations_operation(&record->moves[i]);
    g_autofree char *move = rk_operation_words(&game.seen.system, &operation);
    g_autofree char *equation = play_for_equation(&game, &record->moves[i]);
    if (i >= record->n_played - MOST_LISTED)
      rk_panel_add_row(panel, &(RkPanelRow){equation, NULL, move});
  }
}

void rk_equations_fill_coach(RkPanel *panel, const RkRecord *record, const RkSolvingPlan *plan) {
  const RkEquations *game = record->state;
  if (rk_equations_is_solved(game)) {
    g_autofree char *answer = rk_equations_reading(game);
    g_autofree char *status = rk_equations_status(game);
    rk_panel_add_headline(panel, answer, status);
  } else if (plan != NULL) {
    add_advice(panel, game, plan);
  } else {
    g_autofree char *text = rk_equations_hint(game, NULL);
    rk_panel_add_text(panel, text);
  }
  if (record->n_played > 0)
    add_working(panel, record);
}

char *rk_equations_explain_step(const void *before, const RkMove *move, const RkStep *step) {
  RkEquations game = *(const RkEquations *)before;
  const gboolean was_steady = rk_equations_is_steady(&game.seen);
  g_autofree char *equation = play_for_equation(&game, move);
  if (!rk_equations_is_steady(&game.seen))
    /* Translators: in these four, %s is like 2x = 8, or 2x < 11 */
    return g_strdup_printf(_("That leaves %s, because the two pans were not treated alike."),
                           equation);
  if (step->cost > 0)
    return g_strdup_printf(_("That leaves %s, which is true, but there was a shorter way."),
                           equation);
  if (!was_steady)
    return g_strdup_printf(_("That levels the beam again, with %s."), equation);
  return g_strdup_printf(_("That leaves %s, on the shortest way."), equation);
}
