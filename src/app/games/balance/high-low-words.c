#include "app/games/balance/high-low-words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/format.h"
#include "draw/label.h"

static const char *name_verdict(RkTilt tilt) {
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

/* The first two levels read the dial out. The others leave that to the player. */
static bool reads_out(const RkWeighings *seen) {
  return seen->level <= RK_HIGH_LOW_MEDIUM && seen->count > 0 &&
         rk_weighings_outcome(seen) == RK_OUTCOME_PLAYING;
}

/* The lesson that goes with no one guess. It is short enough for one line of a narrow board. */
static const char *rule_of_thumb(RkHighLowLevel level) {
  return rk_high_low_has_dial(level)
             /* Translators: these two stand on one line under the number line: keep them short */
             ? _("A mark on the dial is about 5, and more further out.")
             : _("No dial: guess the middle of the gold stretch.");
}

char *rk_high_low_lesson(const RkWeighings *seen) {
  if (!reads_out(seen))
    return g_strdup(rule_of_thumb(seen->level));
  const int mark = rk_weighings_last(seen)->reading.mark;
  const RkWeightRange off = rk_high_low_mark_range(mark);
  if (mark == 0)
    /* Translators: of the dial's needle, and how far the guess is from the hidden weight */
    return g_strdup_printf(_("Under half a mark: you are off by %d or %d."), off.low, off.high);
  /* Translators: like: 6 marks on the dial: you are off by 30 to 35. */
  return g_strdup_printf(ngettext("%d mark on the dial: you are off by %d to %d.",
                                  "%d marks on the dial: you are off by %d to %d.", mark),
                         mark, off.low, off.high);
}

RkHighLowScene rk_high_low_captioned_scene(const RkHighLow *game) {
  const RkWeighing *last = rk_weighings_last(&game->seen);
  RkHighLowScene scene = rk_high_low_scene(game);
  g_autofree char *tally = count_guesses(&game->seen);
  RK_LABEL_COPY(scene.tally, tally);
  g_autofree char *lesson = rk_high_low_lesson(&game->seen);
  RK_LABEL_COPY(scene.line.lesson, lesson);
  scene.line.counts_marks = reads_out(&game->seen);
  if (rk_weighings_outcome(&game->seen) == RK_OUTCOME_LOST) {
    /* Translators: on a small tag under the last guess of a lost game */
    g_autofree char *miss = g_strdup_printf(_("off by %d"), abs(last->guess - game->secret));
    RK_LABEL_COPY(scene.verdict, miss);
  } else if (last != NULL) {
    RK_LABEL_COPY(scene.verdict, name_verdict(last->reading.tilt));
  }
  return scene;
}

RkHighLowScene rk_high_low_pending_scene(const RkHighLow *before, int guess) {
  RkHighLowScene scene = rk_high_low_scene(before);
  g_autofree char *tally = count_guesses(&before->seen);
  RK_LABEL_COPY(scene.tally, tally);
  RK_LABEL_COPY(scene.line.lesson, rule_of_thumb(before->seen.level));
  scene.pending = scene.line.cursor = guess;
  return scene;
}

static const char *covered_reading(const RkWeighing *last) {
  if (last == NULL)
    return _("Dial: covered");
  if (last->reading.tilt == RK_TILT_LEVEL)
    return _("Dial: covered, beam level");
  return last->reading.tilt == RK_TILT_LEFT_DOWN ? _("Dial: covered, left side down")
                                                 : _("Dial: covered, right side down");
}

char *rk_high_low_reading(const RkWeighings *seen) {
  const RkWeighing *last = rk_weighings_last(seen);
  if (!rk_high_low_has_dial(seen->level))
    return g_strdup(covered_reading(last));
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

/* To stand inside a sentence, where the words of a heading would not fit every grammar. */
static char *bare_range(RkWeightRange range) {
  if (range.low == range.high)
    return rk_format_int(range.low);
  g_autofree char *text = g_strdup_printf("%d–%d", range.low, range.high);
  return rk_format_left_to_right(text);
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
                           name_verdict(seen->weighings[i].reading.tilt));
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

char *rk_high_low_hint(const RkWeighings *seen, const RkHighLowAdvice *advice) {
  if (advice->most_left == 0)
    return g_strdup_printf(_("Weigh %d: no other number fits."), advice->guess);
  g_autofree char *range = bare_range(advice->range);
  GString *text = g_string_new(NULL);
  if (advice->reads_dial && seen->count > 0)
    /* Translators: %s is a range, like 55–60 */
    rk_add_sentence(text, _("The dial leaves %s."), range);
  rk_add_sentence(text,
                  ngettext("Weigh %d: whatever happens, at most %d number is left.",
                           "Weigh %d: whatever happens, at most %d numbers are left.",
                           advice->most_left),
                  advice->guess, advice->most_left);
  return g_string_free(text, FALSE);
}

/* For a guess that has no reading to go by. */
static char *explain_split(const RkWeighings *seen, const RkHighLowAppraisal *appraisal) {
  const int most = appraisal->most_left;
  if (rk_high_low_has_dial(seen->level))
    return g_strdup_printf(ngettext("A first reading of the dial leaves at most %d number.",
                                    "A first reading of the dial leaves at most %d numbers.", most),
                           most);
  if (appraisal->kind == RK_GUESS_HALVING)
    return g_strdup_printf(ngettext("Near the middle: it leaves at most %d number.",
                                    "Near the middle: it leaves at most %d numbers.", most),
                           most);
  if (appraisal->enough > rk_weighings_left(seen))
    return g_strdup_printf(
        ngettext("Off the middle: it can leave %d number, too many to be sure of a win.",
                 "Off the middle: it can leave %d numbers, too many to be sure of a win.", most),
        most);
  return g_strdup_printf(ngettext("Off the middle: it can leave %d number.",
                                  "Off the middle: it can leave %d numbers.", most),
                         most);
}

char *rk_high_low_explain(const RkWeighings *seen, int guess) {
  const RkHighLowAdvice advice = rk_high_low_advise(seen);
  const RkHighLowAppraisal appraisal = rk_high_low_appraise(seen, guess);
  g_autofree char *range = bare_range(advice.range);
  switch (appraisal.kind) {
  case RK_GUESS_RULED_OUT:
    return g_strdup(_("An earlier guess had already ruled this number out."));
  case RK_GUESS_CERTAIN:
    return g_strdup(_("No other number fits."));
  case RK_GUESS_READ:
    /* Translators: in these four, %s is a number or a range, like 55–60 */
    return g_strdup_printf(_("A good reading of the dial, which left %s."), range);
  case RK_GUESS_ROUGHLY_READ:
    return g_strdup_printf(_("A fair reading of the dial. Read closely, it left only %s."), range);
  case RK_GUESS_MISREAD:
    return g_strdup_printf(_("This does not fit the dial, which left only %s."), range);
  case RK_GUESS_HALVING:
    if (advice.reads_dial && seen->count > 0)
      return g_strdup_printf(_("This halves the gold stretch, but the dial left only %s."), range);
    break;
  case RK_GUESS_UNEVEN:
    break;
  }
  return explain_split(seen, &appraisal);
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

static void add_dial_lesson(RkPanel *panel, const RkWeighings *seen) {
  const RkWeighing *last = rk_weighings_last(seen);
  if (last != NULL) {
    const RkWeightRange off = rk_high_low_mark_range(last->reading.mark);
    g_autofree char *reading =
        g_strdup_printf(_("The needle is nearest to mark %d, so %d is off by %d to %d."),
                        last->reading.mark, last->guess, off.low, off.high);
    rk_panel_add_text(panel, reading);
  }
  rk_panel_add_text(panel, _("The coach reads the dial. A mark stands for about 5 near the middle, "
                             "7 at the second long mark, and 10 at the end."));
}

/* Such as 90 → 45 → 22 → 11 → 5 → 2 → 1: a guess for each. */
static void add_halving_lesson(RkPanel *panel, RkWeightRange range) {
  g_autoptr(GString) steps = g_string_new(NULL);
  for (int count = range.high - range.low + 1; count > 0; count /= 2)
    g_string_append_printf(steps, steps->len > 0 ? " → %d" : "%d", count);
  g_autofree char *chain = rk_format_left_to_right(steps->str);
  /* Translators: %s is like 22 → 11 → 5 → 2 → 1 */
  g_autofree char *text = g_strdup_printf(_("Guess the middle, and at most half of the numbers are "
                                            "left, whichever side sinks: %s."),
                                          chain);
  if (range.low < range.high)
    rk_panel_add_text(panel, text);
}

static void add_advice(RkPanel *panel, const RkWeighings *seen) {
  const RkHighLowAdvice advice = rk_high_low_advise(seen);
  add_outlook(panel, &advice);

  g_autofree char *guess = rk_format_int(advice.guess);
  g_autofree char *expected = rk_format_number(advice.expected, 2);
  /* Translators: %s is a number with decimals, like 4.42 */
  g_autofree char *average = g_strdup_printf(_("Guesses on average: %s"), expected);
  g_autofree char *reason = rk_high_low_hint(seen, &advice);
  rk_panel_add_heading(panel, advice.reads_dial ? _("Next guess") : _("Best next guess"));
  rk_panel_add_row(panel, &(RkPanelRow){guess, average, reason, .token = advice.guess});
  g_autofree char *gist =
      g_strdup_printf(advice.reads_dial ? _("Good guess: %s") : _("Best guess: %s"), guess);
  rk_panel_set_gist(panel, gist);
  if (advice.reads_dial)
    add_dial_lesson(panel, seen);
  else
    add_halving_lesson(panel, advice.range);
  if (advice.enough > rk_weighings_left(seen))
    rk_panel_add_text(panel,
                      advice.reads_dial
                          ? _("Too few guesses are left to be sure. Let the tilt guide you: the "
                              "steeper it is, the further off you are.")
                          : _("Too few guesses are left to be sure."));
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
    rk_panel_add_row(panel, &(RkPanelRow){guess, name_verdict(seen->weighings[i].reading.tilt)});
  }
}
