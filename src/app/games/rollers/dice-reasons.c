#include "app/games/rollers/dice-reasons.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"

static int count_fails(RkOutlook outlook) {
  return rk_outlook_count(outlook, RK_FATE_FAILS);
}

void rk_tell_risk(GString *text, RkOutlook outlook) {
  const int fails = count_fails(outlook);
  if (outlook.n_dice == 1)
    rk_add_sentence(text,
                    ngettext("With one die, %d roll in 6 fails.",
                             "With one die, %d rolls in 6 fail.", (gulong)fails),
                    fails);
  else if (fails == 0)
    rk_add_sentence(text, "%s", _("No roll of two dice fails."));
  else
    rk_add_sentence(text,
                    ngettext("With two dice, %d roll in 36 fails.",
                             "With two dice, %d rolls in 36 fail.", (gulong)fails),
                    fails);
}

static void tell_risk_after(GString *text, RkTiles clear, RkOutlook left) {
  g_autofree char *tiles = rk_word_tiles(clear);
  const int fails = count_fails(left);
  if (fails == 0)
    /* Translators: %s is tiles, like “3 + 5”. A roll fails when no tiles make its total. */
    rk_add_sentence(text, _("After %s, no roll fails."), tiles);
  else
    /* Translators: tiles like “3 + 5”, a count, and 36 (or 6, for one die) */
    rk_add_sentence(
        text,
        ngettext("After %s, %d roll in %d fails.", "After %s, %d rolls in %d fail.", (gulong)fails),
        tiles, fails, rk_outlook_n_rolls(left));
}

static char *word_score(const RkClearReason *reason, int index) {
  return rk_format_points((double)rk_box_score(reason->scoring, reason->telling[index].tiles), 0);
}

static void tell_later_board(GString *text, const RkClearReason *reason, int index) {
  g_autofree char *clear = rk_word_tiles(reason->clears[index]);
  g_autofree char *board = rk_word_standing_tiles(reason->telling[index].tiles);
  const int fails = count_fails(reason->telling[index]);
  if (reason->why == RK_WHY_SCORE) {
    g_autofree char *score = word_score(reason, index);
    /* Translators: a clear like “3 + 5”, the tiles left like “1, 2, 9”, and a number */
    rk_add_sentence(text, _("Starting with %s, the best play then leaves %s, for a score of %s."),
                    clear, board, score);
    return;
  }
  rk_add_sentence(
      text,
      /* Translators: a clear like “3 + 5”, the tiles left like “1, 2, 9”, a count, and 36 or 6 */
      ngettext("Starting with %s, the best play then leaves %s, where %d roll in %d fails.",
               "Starting with %s, the best play then leaves %s, where %d rolls in %d fail.",
               (gulong)fails),
      clear, board, fails, rk_outlook_n_rolls(reason->telling[index]));
}

static void tell_line_ahead(GString *text, const RkClearReason *reason) {
  const int *ahead = reason->ahead;
  if (reason->n_ahead == 1)
    rk_add_sentence(text, _("Say the next roll is %d."), ahead[0]);
  else if (reason->n_ahead == 2)
    rk_add_sentence(text, _("Say the next rolls are %d and %d."), ahead[0], ahead[1]);
  else
    rk_add_sentence(text, _("Say the next rolls are %d, %d and %d."), ahead[0], ahead[1], ahead[2]);
  for (int i = 0; i < 2; i++) {
    g_string_append_c(text, '\n');
    tell_later_board(text, reason, i);
  }
}

/* All that the status line has room for. */
static void hint_ahead(GString *text, const RkClearReason *reason) {
  const RkOutlook *boards = reason->telling;
  g_autofree char *other = rk_word_tiles(reason->clears[1]);
  const int fails = count_fails(boards[0]);
  if (reason->n_ahead != 1 || boards[0].n_dice != 2 || boards[1].n_dice != 2 ||
      reason->why != RK_WHY_SAFER)
    rk_add_sentence(text, "%s", _("The reason lies further ahead: see the coach."));
  else
    rk_add_sentence(text,
                    /* Translators: a total, two counts, and another clear, like “3 + 5” */
                    ngettext("If %d is rolled next, %d roll in 36 fails after that, against %d if "
                             "you start with %s.",
                             "If %d is rolled next, %d rolls in 36 fail after that, against %d if "
                             "you start with %s.",
                             (gulong)fails),
                    reason->ahead[0], fails, count_fails(boards[1]), other);
}

static void tell_what_counts(GString *text, const RkClearReason *reason) {
  g_autofree char *best = rk_word_tiles(reason->clears[0]);
  g_autofree char *other = rk_word_tiles(reason->clears[1]);
  if (reason->n_ahead > 0) {
    tell_line_ahead(text, reason);
  } else if (reason->why == RK_WHY_SCORE) {
    g_autofree char *low = word_score(reason, 0);
    g_autofree char *high = word_score(reason, 1);
    /* Translators: a number, tiles like “3 + 5”, another number, and other tiles */
    rk_add_sentence(text, _("If the next roll fails, the score is %s after %s, but %s after %s."),
                    low, best, high, other);
  } else if (reason->why == RK_WHY_TAKES) {
    /* Translators: each %s is tiles, like “3 + 5” */
    rk_add_sentence(text, _("For a start, a roll of %d can be cleared after %s, but not after %s."),
                    reason->total, best, other);
  } else if (reason->why == RK_WHY_FORCED) {
    g_autofree char *board = rk_word_standing_tiles(reason->forced);
    rk_add_sentence(text,
                    /* Translators: tiles like “3 + 5”, the number on each die, other tiles, and a
                       list like “1, 4” */
                    _("After %s, a double %d is insured, and you roll again. After %s you have to "
                      "clear it, and are left with %s."),
                    best, reason->total / 2, other, board);
  } else if (reason->why == RK_WHY_WORTH) {
    g_autofree char *high = rk_format_percent(reason->worths[0], 2);
    g_autofree char *low = rk_format_percent(reason->worths[1], 2);
    /* Translators: a total, then twice a percentage and tiles like “3 + 5” */
    rk_add_sentence(text, _("If you roll %d next, your chance is %s after %s, but %s after %s."),
                    reason->total, high, best, low, other);
  }
  if (reason->why == RK_WHY_RISKIER)
    rk_add_sentence(text, "%s", _("A risky board suits the side that is likelier to win."));
}

void rk_tell_clear_reason(GString *text, const RkClearReason *reason, gboolean in_full) {
  if (reason->why == RK_WHY_NONE)
    return;
  if (reason->why == RK_WHY_TIE) {
    g_autofree char *best = rk_word_tiles(reason->clears[0]);
    g_autofree char *other = rk_word_tiles(reason->clears[1]);
    /* Translators: each %s is tiles, like “3 + 5” */
    rk_add_sentence(text, _("The odds are the same after %s as after %s."), best, other);
    return;
  }
  const gboolean lies_ahead = rk_reason_lies_ahead(reason);
  if (lies_ahead && !in_full) {
    hint_ahead(text, reason);
    return;
  }
  /* On lines of their own, the two counts are easier to compare. */
  for (int i = 0; i < 2; i++) {
    tell_risk_after(text, reason->clears[i], reason->left[i]);
    if (in_full && (i == 0 || lies_ahead || reason->why != RK_WHY_SAFER))
      g_string_append_c(text, '\n');
  }
  if (reason->why == RK_WHY_DEEP)
    rk_add_sentence(text, "%s", _("The difference lies further ahead, spread over many rolls."));
  else if (lies_ahead)
    rk_add_sentence(text, "%s", _("The difference lies further ahead."));
  tell_what_counts(text, reason);
}

RkOutlook rk_outlook_of_roll(const RkDiceTerms *terms, RkTiles tiles, RkDiceVerb verb) {
  g_return_val_if_fail(verb != RK_DICE_CLEAR, (RkOutlook){0});
  const int markers = verb == RK_DICE_PASS ? terms->their_markers : terms->markers;
  return (RkOutlook){tiles, verb == RK_DICE_ROLL_ONE ? 1 : 2, terms->insured, markers > 0};
}

static void tell_dice_reason(GString *text, const RkDiceTerms *terms, RkTiles tiles,
                             const RkDiceAdvice *advice) {
  const RkOutlook best = rk_outlook_of_roll(terms, tiles, advice->choices[0].verb);
  const RkOutlook other = rk_outlook_of_roll(terms, tiles, advice->choices[1].verb);
  rk_tell_risk(text, best);
  rk_tell_risk(text, other);
  if (count_fails(best) * rk_outlook_n_rolls(other) >=
          count_fails(other) * rk_outlook_n_rolls(best) &&
      !rk_values_tie(advice->value, advice->choices[1].value))
    rk_add_sentence(text, "%s", _("The difference lies in what the good rolls leave."));
}

static void tell_control_reason(GString *text, const RkDiceTerms *terms, RkTiles tiles,
                                const RkDiceAdvice *advice) {
  const RkOutlook outlook = rk_outlook_of_roll(terms, tiles, RK_DICE_ROLL);
  const gboolean passes = advice->choices[0].verb == RK_DICE_PASS;
  const int finishes = rk_outlook_count(outlook, RK_FATE_FINISHES);
  rk_tell_risk(text, outlook);
  if (rk_values_tie(advice->value, advice->choices[1].value))
    rk_add_sentence(text, "%s", _("Rolling and passing are worth the same."));
  else if (passes && count_fails(outlook) > 0)
    rk_add_sentence(text, "%s", _("A pass gives that risk to the other side."));
  else if (!passes && finishes > 0)
    rk_add_sentence(
        text,
        ngettext("%d roll in 36 wins at once.", "%d rolls in 36 win at once.", (gulong)finishes),
        finishes);
  else if (!passes && outlook.has_marker && count_fails(outlook) > 0)
    rk_add_sentence(text, "%s", _("Insurance covers a bad roll."));
  else if (!passes && terms->insured)
    rk_add_sentence(text, "%s", _("Only the roller can earn a marker, with a double."));
  else
    rk_add_sentence(text, "%s", _("The difference lies in what the good rolls leave."));
}

void rk_tell_roll_reason(GString *text, const RkDiceTerms *terms, RkTiles tiles,
                         const RkDiceAdvice *advice) {
  g_return_if_fail(advice->n_choices > 0 && advice->choices[0].verb != RK_DICE_CLEAR);
  if (advice->n_choices == 1)
    rk_tell_risk(text, rk_outlook_of_roll(terms, tiles, advice->choices[0].verb));
  else if (terms->contest == RK_CONTEST_DUEL)
    tell_control_reason(text, terms, tiles, advice);
  else
    tell_dice_reason(text, terms, tiles, advice);
}
