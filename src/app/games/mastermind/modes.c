#include "app/games/mastermind/modes.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/words.h"
#include "model/solver/coach.h"

const RkKeyHelp rk_code_mode_keys[] = {
    {"0...9", N_("Place a digit")},
    {"Return", N_("Submit the row")},
    {"BackSpace", N_("Take back the last peg")},
    {"Delete", N_("Empty the slot, or erase the note")},
    {"space", N_("Pick a peg to change or swap")},
    {"l", N_("Hold the peg for the next row")},
    {"m", N_("Start or stop taking notes")},
    {"c", N_("Check My Notes")},
    {"h", N_("Hint")},
    {"g", N_("Fill in the best guess")},
    {"Page_Up Page_Down", N_("Scroll the rows")},
    {0},
};

RkCodeScene rk_code_mode_scene(const RkRecord *record) {
  RkCodeScene scene;
  rk_code_scene_init(&scene, record->state);
  scene.is_setting_up = record->is_draft;
  rk_word_label_scene(&scene);
  return scene;
}

char *rk_code_mode_describe_move(const void *before, const RkMove *move, const void *after) {
  const int first = (int)move->values[0];
  const int last_two = MAX(move->n_values - 2, 0);
  const bool has_score = move->verb == RK_MASTERMIND_SCORE || move->verb == RK_MASTERMIND_CORRECT;
  const RkScore given = {(int)move->values[last_two], (int)move->values[last_two + 1]};
  g_autofree char *score = has_score ? rk_word_short_score(given) : NULL;
  const bool has_code = rk_mastermind_verbs[move->verb].syntax == RK_SYNTAX_DIGITS;
  g_autofree char *code = has_code ? rk_word_code(rk_mastermind_move_code(move)) : NULL;
  switch ((RkMastermindVerb)move->verb) {
  case RK_MASTERMIND_GUESS:
    /* Translators: %s is a code, like "0 1 2 3". */
    return g_strdup_printf(_("Guess %s"), code);
  case RK_MASTERMIND_ANSWER:
    /* Translators: a move in a puzzle. %s is a code, like "0 1 2 3". */
    return g_strdup_printf(_("Answer %s"), code);
  case RK_MASTERMIND_REPLACE:
    /* Translators: %s is a code, like "0 1 2 3". */
    return g_strdup_printf(_("Guess %s instead"), code);
  case RK_MASTERMIND_SECRET:
  case RK_MASTERMIND_HIDE:
    return g_strdup(_("Set the secret"));
  case RK_MASTERMIND_RULE_OUT:
    return g_strdup_printf(_("Mark %d as ruled out"), first);
  case RK_MASTERMIND_CERTAIN:
    return g_strdup_printf(_("Mark %d as certain"), first);
  case RK_MASTERMIND_UNMARK:
    return g_strdup_printf(_("Clear the mark on %d"), first);
  case RK_MASTERMIND_NOTE:
  case RK_MASTERMIND_ERASE:
    return g_strdup(_("Change the notes"));
  case RK_MASTERMIND_SCORE:
    /* Translators: %s is like "12", or "1 bull, 2 hits". */
    return g_strdup_printf(_("Score: %s"), score);
  case RK_MASTERMIND_CORRECT:
    /* Translators: %2$s is like "12", or "1 bull, 2 hits". */
    return g_strdup_printf(_("Correct the score of guess %1$d to %2$s"), first, score);
  case RK_MASTERMIND_GIVE_UP:
  case RK_MASTERMIND_N_VERBS:
    break;
  }
  return g_strdup(_("Give up"));
}

char *rk_code_mode_share_grid(const RkRecord *record) {
  const RkMastermind *board = record->state;
  GString *grid = g_string_new(NULL);
  for (int row = 0; row < board->n_clues; row++) {
    const RkScore score = board->clues[row].score;
    g_string_append(grid, row > 0 ? "\n" : "");
    for (int key = 0; key < board->rules.size.length; key++)
      g_string_append(grid, key < score.bulls ? "⚫" : key < score.bulls + score.hits ? "⚪" : "➖");
  }
  return g_string_free(grid, FALSE);
}

double rk_code_mode_optimal_guesses(const RkRules *rules) {
  const RkCodePosition start = {rk_mastermind_code_rules(rules)};
  RkAdvice advice;
  if (rk_code_size_check(start.rules.size) != RK_SIZE_OK ||
      rk_coach_advise(&start, RK_EFFORT_REVIEW, NULL, &advice) != RK_SOLVE_OK || !advice.proved)
    return 0;
  return (double)advice.total / advice.codes;
}
