#include "cli/code-input.h"

#include "model/mastermind/agreement.h"
#include "model/mastermind/refusals.h"
#include "model/mastermind/score-text.h"

static gboolean check_rules(RkCodeRules rules) {
  const RkCodeSize size = rules.size;
  if (rk_code_size_check(size) == RK_SIZE_BAD_SYMBOLS) {
    rk_cli_fail("ten symbols are the digits 0 to 9, so --first 1 needs --symbols 9 or fewer");
    return FALSE;
  }
  if (rk_code_size_check(size) != RK_SIZE_OK) {
    rk_cli_fail("%d places cannot be filled from %d symbols without --repeats", size.length,
                size.symbols);
    return FALSE;
  }
  if (rk_code_rules_scoring(rules) != rules.scoring) {
    rk_cli_fail("--calculator scoring is for secrets without --repeats");
    return FALSE;
  }
  return TRUE;
}

gboolean rk_cli_parse_sized(RkCall *call, const GOptionEntry *extra, int min_args, int max_args,
                            RkCodeRules *rules) {
  g_autofree char *length = NULL;
  g_autofree char *symbols = NULL;
  g_autofree char *first = NULL;
  gboolean repeats = FALSE;
  gboolean calculator = FALSE;
  const GOptionEntry sizing[] = {
      {"length", 0, 0, G_OPTION_ARG_STRING, &length, "Places in a code, 3 to 6", "4"},
      {"symbols", 0, 0, G_OPTION_ARG_STRING, &symbols, "Digits in use, 2 to 10", "10"},
      {"first", 0, 0, G_OPTION_ARG_STRING, &first, "The lowest digit, 0 or 1", "0"},
      {"repeats", 0, 0, G_OPTION_ARG_NONE, &repeats, "A code may repeat a digit", NULL},
      {"calculator", 0, 0, G_OPTION_ARG_NONE, &calculator,
       "Score as the 1976 calculator did, and let a guess repeat digits", NULL},
  };
  g_autoptr(GArray) options = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
  g_array_append_vals(options, sizing, G_N_ELEMENTS(sizing));
  for (; extra != NULL && extra->long_name != NULL; extra++)
    g_array_append_vals(options, extra, 1);
  if (!rk_cli_parse(call, &g_array_index(options, GOptionEntry, 0), min_args, max_args))
    return FALSE;
  *rules =
      (RkCodeRules){RK_CODE_SIZE_DEFAULT, calculator ? RK_SCORING_CALCULATOR : RK_SCORING_STANDARD};
  rules->size.repeats = repeats;
  if (length != NULL && !rk_cli_read_int("--length", length, RK_CODE_MIN_LENGTH, RK_CODE_MAX_LENGTH,
                                         &rules->size.length))
    return FALSE;
  if (symbols != NULL && !rk_cli_read_int("--symbols", symbols, RK_CODE_MIN_SYMBOLS,
                                          RK_CODE_MAX_SYMBOLS, &rules->size.symbols))
    return FALSE;
  if (first != NULL && !rk_cli_read_int("--first", first, 0, 1, &rules->size.first))
    return FALSE;
  return check_rules(*rules);
}

gboolean rk_cli_read_code(const char *what, const char *word, RkCode *code) {
  if (rk_code_read(rk_span(word), code) && code->length >= RK_CODE_MIN_LENGTH)
    return TRUE;
  rk_cli_fail("%s must be %d to %d digits, not \"%s\"", what, RK_CODE_MIN_LENGTH,
              RK_CODE_MAX_LENGTH, word);
  return FALSE;
}

static gboolean check_guess(RkCodeRules rules, const char *word, RkCode guess) {
  int digit = 0;
  switch (rk_code_check(rk_code_rules_guess_size(rules), guess, &digit)) {
  case RK_CODE_OK:
    return TRUE;
  case RK_CODE_WRONG_LENGTH:
    rk_cli_fail("%s: the guess has %d digits, but --length is %d", word, guess.length,
                rules.size.length);
    break;
  case RK_CODE_DIGIT_TOO_HIGH:
    rk_cli_fail("%s: the digits go from %d to %d, so there is no %d", word, rules.size.first,
                rules.size.first + rules.size.symbols - 1, digit);
    break;
  case RK_CODE_REPEATED_DIGIT:
    rk_cli_fail("%s: the guess repeats %d, which needs --repeats or --calculator", word, digit);
    break;
  }
  return FALSE;
}

static char *describe_score(RkScore score) {
  return g_strdup_printf("%d %s and %d %s", score.bulls, score.bulls == 1 ? "bull" : "bulls",
                         score.hits, score.hits == 1 ? "hit" : "hits");
}

static gboolean read_score(RkCodeRules rules, const char *word, const char *text, RkScore *score) {
  const RkScoreReading reading = rk_score_read(rk_span(text));
  g_autofree char *meaning = describe_score(reading.score);
  g_autofree char *other = describe_score(reading.other);
  *score = reading.score;
  if (reading.refusal == &rk_refused_unclear_score)
    rk_cli_fail("%s: that can mean %s, or %s; write %d or %d", word, meaning, other,
                rk_score_number(reading.score), rk_score_number(reading.other));
  else if (reading.refusal != RK_OK)
    rk_cli_refuse(word, reading.refusal);
  else if (!rk_score_possible(rules, *score))
    rk_cli_fail("%s: impossible score: no guess gets %s with %d places and %d symbols", word,
                meaning, rules.size.length, rules.size.symbols);
  else
    return TRUE;
  return FALSE;
}

static gboolean begins_clue(const char *word) {
  RkCode code;
  return (word[0] != '=' && strchr(word, '=') != NULL) ||
         (rk_code_read(rk_span(word), &code) && code.length >= RK_CODE_MIN_LENGTH);
}

/* Puts together the clues that the shell has split, like 0123=1 bull 2 hits. */
static GStrv gather_clues(const char *const *words) {
  GPtrArray *clues = g_ptr_array_new();
  while (*words != NULL) {
    GString *clue = g_string_new(*words++);
    while (*words != NULL && !begins_clue(*words))
      g_string_append_printf(clue, " %s", *words++);
    g_ptr_array_add(clues, g_string_free(clue, FALSE));
  }
  g_ptr_array_add(clues, NULL);
  return (GStrv)g_ptr_array_free(clues, FALSE);
}

static gboolean read_clue(RkCodeRules rules, const char *word, RkClue *clue) {
  g_auto(GStrv) halves = g_strsplit(word, "=", 2);
  if (g_strv_length(halves) != 2) {
    rk_cli_fail("\"%s\" is not GUESS=SCORE, like 0123=11", word);
    return FALSE;
  }
  return rk_cli_read_code("a guess", halves[0], &clue->guess) &&
         check_guess(rules, word, clue->guess) && read_score(rules, word, halves[1], &clue->score);
}

/* Names the first clue that leaves no code. */
static void refuse_contradiction(RkCodePosition position, GStrv words) {
  for (position.clue_count = 1; rk_clues_agree(&position);)
    position.clue_count++;
  if (position.clue_count == 1)
    rk_cli_fail("%s: impossible score: no code gives it to this guess", words[0]);
  else
    rk_cli_fail("%s: no code fits this score together with those before it",
                words[position.clue_count - 1]);
}

gboolean rk_cli_read_clues(const char *const *words, RkCodePosition *position, RkClue **clues) {
  g_auto(GStrv) gathered = gather_clues(words);
  position->clue_count = g_strv_length(gathered);
  position->clues = *clues = g_new0(RkClue, position->clue_count + 1);
  for (size_t i = 0; i < position->clue_count; i++)
    if (!read_clue(position->rules, gathered[i], &(*clues)[i]))
      return FALSE;
  if (rk_clues_agree(position))
    return TRUE;
  refuse_contradiction(*position, gathered);
  return FALSE;
}
