/* How a kind of score is put into words, for Statistics and Copy Result. A mode names one of these,
 * or brings its own. */
#pragma once

#include <glib.h>

#include "model/summary.h"

/* The functions return translated text, newly allocated. */
typedef struct {
  char *(*amount)(gint64 score); /* "4 guesses" */
  char *(*average)(double score);
  char *(*result)(RkOutcome outcome, gint64 score); /* or NULL for rk_word_outcome() */

  /* N_(), or NULL for no chart of the wins by their score. */
  const char *spread_title;
  const char *spread_title_with_optimum;
} RkScoreWords;

extern const RkScoreWords rk_plain_score_words; /* a bare number */
extern const RkScoreWords rk_guess_score_words;

char *rk_word_result(const RkScoreWords *words, RkOutcome outcome, gint64 score);
char *rk_word_average(double score); /* to two places */

/* "Won: 4 guesses", for an `amount` that is already in words. */
char *rk_word_outcome(RkOutcome outcome, const char *amount);

/* A number that takes the same plural form as `score` does, and fits ngettext(). */
gulong rk_plural_count(gint64 score);
