#include "app/games/balance/high-low-words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/format.h"
#include "draw/label.h"

const char *rk_high_low_verdict(RkTilt tilt) {
  if (tilt == RK_TILT_LEVEL)
    return _("balanced");
  /* Translators: said of a guess at a hidden weight */
  return tilt == RK_TILT_LEFT_DOWN ? _("too heavy") : _("too light");
}

char *rk_high_low_status(const RkHighLow *game) {
  const RkWeighing *last = rk_weighings_last(&game->seen);
  const int count = game->seen.count;
  const int left = rk_weighings_left(&game->seen);
  if (last == NULL)
    return g_strdup(_("What does the red weight weigh? Pick a number from 10 to 99."));
  if (last->reading.tilt == RK_TILT_LEVEL)
    return g_strdup_printf(ngettext("Balanced! It weighs %d, and you found it in %d guess.",
                                    "Balanced! It weighs %d, and you found it in %d guesses.",
                                    count),
                           game->secret, count);
  if (left == 0)
    return g_strdup_printf(_("Out of guesses. It weighs %d, and your last guess was off by %d."),
                           game->secret, abs(last->guess - game->secret));
  if (last->reading.tilt == RK_TILT_LEFT_DOWN)
    return g_strdup_printf(ngettext("%d is too heavy: go lower. %d guess left.",
                                    "%d is too heavy: go lower. %d guesses left.", left),
                           last->guess, left);
  return g_strdup_printf(ngettext("%d is too light: go higher. %d guess left.",
                                  "%d is too light: go higher. %d guesses left.", left),
                         last->guess, left);
}

static char *count_guesses(const RkWeighings *seen) {
  const int left = rk_weighings_left(seen);
  if (rk_weighings_outcome(seen) == RK_OUTCOME_WON)
    return g_strdup_printf(ngettext("Found in %d guess", "Found in %d guesses", seen->count),
                           seen->count);
  if (left == 0)
    return g_strdup(_("Out of guesses"));
  return g_strdup_printf(ngettext("%d guess left", "%d guesses left", left), left);
}

RkHighLowScene rk_high_low_captioned_scene(const RkHighLow *game) {
  const RkWeighing *last = rk_weighings_last(&game->seen);
  RkHighLowScene scene = rk_high_low_scene(game);
  g_autofree char *tally = count_guesses(&game->seen);
  RK_LABEL_COPY(scene.tally, tally);
  if (rk_weighings_outcome(&game->seen) == RK_OUTCOME_LOST) {
    /* Translators: on a small tag under the last guess of a lost game */
    g_autofree char *miss = g_strdup_printf(_("off by %d"), abs(last->guess - game->secret));
    RK_LABEL_COPY(scene.verdict, miss);
  } else if (last != NULL) {
    RK_LABEL_COPY(scene.verdict, rk_high_low_verdict(last->reading.tilt));
  }
  return scene;
}

char *rk_high_low_reading(const RkWeighings *seen) {
  const RkWeighing *last = rk_weighings_last(seen);
  if (last == NULL)
    return g_strdup(_("Dial: held level until the first guess"));
  if (last->reading.tilt == RK_TILT_LEVEL)
    return g_strdup(_("Dial: balanced"));
  return g_strdup_printf(last->reading.tilt == RK_TILT_LEFT_DOWN
                             ? _("Dial: left side down, nearest mark %d of %d")
                             : _("Dial: right side down, nearest mark %d of %d"),
                         last->reading.mark, RK_DIAL_MARKS);
}

static char *name_range(RkWeightRange range) {
  if (range.low == range.high)
    return rk_format_int(range.low);
  /* Translators: a range of numbers, like 26 to 61 */
  return g_strdup_printf(_("%d to %d"), range.low, range.high);
}

char *rk_high_low_line(const RkWeighings *seen, int marker) {
  const RkWeightRange range = rk_weighings_range(seen);
  if (marker == 0 && range.low == range.high)
    return g_strdup_printf(_("Number line: only %d is left"), range.low);
  if (marker == 0)
    return g_strdup_printf(_("Number line: %d to %d are left"), range.low, range.high);
  if (range.low == range.high)
    /* Translators: here and in the next, the first %d is where the marker stands */
    return g_strdup_printf(_("Number line: at %d, and only %d is left"), marker, range.low);
  return g_strdup_printf(_("Number line: at %d, and %d to %d are left"), marker, range.low,
                         range.high);
}

char *rk_high_low_guesses(const RkWeighings *seen) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < seen->count; i++)
    g_string_append_printf(list, "%d: %s. ", seen->weighings[i].guess,
                           rk_high_low_verdict(seen->weighings[i].reading.tilt));
  return g_strchomp(g_string_free(list, FALSE));
}

char *rk_high_low_left_pan(const RkWeighings *seen) {
  const RkWeighing *last = rk_weighings_last(seen);
  return last != NULL ? g_strdup_printf(_("Left pan: %d"), last->guess)
                      : g_strdup(_("Left pan: empty"));
}

char *rk_high_low_right_pan(int shown) {
  return shown != 0 ? g_strdup_printf(_("Right pan: %d"), shown)
                    : g_strdup(_("Right pan: the hidden weight"));
}

char *rk_high_low_hint(const RkHighLowAdvice *advice) {
  if (advice->most_left == 0)
    return g_strdup_printf(_("Weigh %d: no other number fits."), advice->guess);
  return g_strdup_printf(ngettext("Weigh %d: whatever happens, at most %d number is left.",
                                  "Weigh %d: whatever happens, at most %d numbers are left.",
                                  advice->most_left),
                         advice->guess, advice->most_left);
}

static void add_outlook(RkPanel *panel, const RkHighLowAdvice *advice) {
  const int count = advice->range.high - advice->range.low + 1;
  g_autofree char *range = name_range(advice->range);
  g_autofree char *numbers =
      g_strdup_printf(ngettext("%d number is left.", "%d numbers are left.", count), count);
  g_autofree char *enough = g_strdup_printf(
      ngettext("%d guess is enough.", "%d guesses are enough.", advice->enough), advice->enough);
  g_autofree char *detail = g_strjoin("\n", numbers, enough, NULL);
  rk_panel_add_headline(panel, range, detail);
}

static void add_advice(RkPanel *panel, const RkWeighings *seen) {
  const RkHighLowAdvice advice = rk_high_low_advise(seen);
  add_outlook(panel, &advice);

  g_autofree char *guess = rk_format_int(advice.guess);
  g_autofree char *expected = rk_format_number(advice.expected, 2);
  /* Translators: %s is a number with decimals, like 4.42 */
  g_autofree char *average = g_strdup_printf(_("Guesses on average: %s"), expected);
  g_autofree char *reason = rk_high_low_hint(&advice);
  rk_panel_add_heading(panel, advice.reads_dial ? _("Next guess") : _("Best next guess"));
  rk_panel_add_row(panel, &(RkPanelRow){guess, average, reason, .token = advice.guess});
  g_autofree char *gist =
      g_strdup_printf(advice.reads_dial ? _("Good guess: %s") : _("Best guess: %s"), guess);
  rk_panel_set_gist(panel, gist);
  if (advice.reads_dial)
    rk_panel_add_text(panel, _("Halving alone is too slow here, so the coach reads the dial too. "
                               "Each mark stands for about 5, and a little more towards "
                               "the ends."));
  if (advice.enough > rk_weighings_left(seen))
    rk_panel_add_text(panel, _("Too few guesses are left to be sure. Let the tilt guide you: the "
                               "steeper it is, the further off you are."));
}

void rk_high_low_fill_coach(RkPanel *panel, const RkWeighings *seen) {
  g_autofree char *tally = count_guesses(seen);
  if (rk_weighings_outcome(seen) == RK_OUTCOME_PLAYING)
    add_advice(panel, seen);
  else
    rk_panel_add_headline(panel, tally,
                          _("Review shows what each guess was worth, beside the best one."));
  if (seen->count > 0)
    rk_panel_add_heading(panel, _("Your guesses"));
  for (int i = 0; i < seen->count; i++) {
    g_autofree char *guess = rk_format_int(seen->weighings[i].guess);
    rk_panel_add_row(panel,
                     &(RkPanelRow){guess, rk_high_low_verdict(seen->weighings[i].reading.tilt)});
  }
}
