#include "app/games/mastermind/puzzle-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/mastermind/words.h"
#include "draw/label.h"
#include "model/history/standing.h"

static const char *const lessons[RK_N_LESSONS] = {
    [RK_LESSON_NO_RIGHT_DIGIT] =
        N_("A row with no key pegs has no right digit. Cross those out, and see which bulls are "
           "left."),
    [RK_LESSON_NO_BULLS] = N_("In a row with no bulls, no digit is in its right place."),
    [RK_LESSON_LAST_ONE_LEFT] = N_("A digit that is in the code, and has one place left, goes "
                                   "there."),
    [RK_LESSON_ALL_ACCOUNTED_FOR] =
        N_("Once you know all the right digits of a row, its other digits are out."),
    [RK_LESSON_NO_HITS] = N_("In a row with no hits, each digit is either in its right place or "
                             "out."),
};

static const char *const ideas[] = {
    [RK_REASON_COUNTING] = N_("Add up the right digits of some rows. How many does that leave for "
                              "the other digits?"),
    [RK_REASON_COMPARING] = N_("Compare two rows that are nearly alike. What changed the score?"),
    [RK_REASON_SUPPOSING] =
        N_("When you are stuck, suppose something, and see if it breaks a row."),
    [RK_REASON_CASES] = N_("You will have to suppose something more than once."),
};

char *rk_puzzle_word_task(const RkPuzzles *puzzles) {
  const RkPuzzleGrade grade = puzzles->grade;
  if (puzzles->is_riddle)
    return g_strdup(_("Find the one code that fits every row, or press Explain."));
  return g_strjoin(" ", _("Find the one code that fits every row."),
                   _(grade.level <= RK_REASON_ONE_ROW ? lessons[grade.lesson] : ideas[grade.level]),
                   NULL);
}

char *rk_puzzle_word_wrong_answer(const RkPuzzles *puzzles, RkCode answer) {
  const RkCodePosition position = rk_puzzles_position(puzzles);
  const size_t row = rk_code_first_broken_clue(&position, answer);
  g_return_val_if_fail(row < position.clue_count, NULL);
  return rk_word_broken_clue(&puzzles->board, answer, (int)row);
}

static void add_progress(GString *text, const RkPuzzles *puzzles, bool is_assisted) {
  const int to_go = rk_puzzles_to_climb(puzzles->level) - puzzles->solved - 1;
  if (puzzles->level == RK_REASON_CASES)
    return;
  if (!rk_puzzles_earns_credit(puzzles, is_assisted))
    rk_add_sentence(text, _("To move up a level, solve puzzles without help and in two tries."));
  else if (to_go > 0)
    rk_add_sentence(text,
                    ngettext("Solve %1$d more to reach level %2$d.",
                             "Solve %1$d more to reach level %2$d.", to_go),
                    to_go, puzzles->level + 1);
  else
    rk_add_sentence(text, _("You have reached level %d!"), puzzles->level + 1);
}

char *rk_puzzle_word_result(const RkRecord *finished) {
  const RkPuzzles *puzzles = finished->state;
  g_autofree char *code = rk_word_code(puzzles->board.secret);
  GString *text = g_string_new(NULL);
  if (puzzles->board.phase != RK_MASTERMIND_SOLVED) {
    rk_add_sentence(text, _("The answer is %s. Show Solution explains why."), code);
    return g_string_free(text, FALSE);
  }
  /* Translators: %s is a code, like "0 1 2 3". */
  rk_add_sentence(text, _("%s fits every row."), code);
  if (rk_standing_is_on_ladder(finished))
    add_progress(text, puzzles, finished->assisted);
  return g_string_free(text, FALSE);
}

void rk_puzzle_label_scene(RkCodeScene *scene, const RkPuzzles *puzzles, bool is_on_ladder) {
  const int to_climb = rk_puzzles_to_climb(puzzles->level);
  g_autofree char *level = g_strdup_printf(_("Level %d"), puzzles->grade.level);
  /* Translators: on a small plaque: the level, and which of its puzzles this is. */
  g_autofree char *progress =
      g_strdup_printf(_("Level %1$d\n%2$d of %3$d"), puzzles->level, puzzles->solved + 1, to_climb);
  const bool climbs =
      is_on_ladder && puzzles->level == puzzles->grade.level && puzzles->level < RK_REASON_CASES;
  scene->is_puzzle = true;
  rk_word_label_scene(scene);
  /* Translators: on a small plaque: a puzzle that the player entered. */
  RK_LABEL_COPY(scene->round, puzzles->is_riddle ? _("Riddle") : climbs ? progress : level);
}
