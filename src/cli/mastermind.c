#include <stdio.h>

#include "cli/code-input.h"
#include "cli/commands.h"
#include "model/decimal.h"
#include "model/solver/coach.h"
#include "model/solver/strategy.h"

#ifdef G_OS_WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

enum {
  METER_INTERVAL = G_USEC_PER_SEC / 10
};

/* A line of progress on standard error, for a terminal only. */
typedef struct {
  const char *label;
  gint64 next_time;
  int width;
} Meter;

static void show_progress(double fraction, void *data) {
  Meter *meter = data;
  const gint64 now = g_get_monotonic_time();
  if (now < meter->next_time)
    return;
  meter->next_time = now + METER_INTERVAL;
  meter->width =
      fprintf(stderr, "\r%s: %5.1f%%", meter->label, rk_round_half_up(100 * fraction, 1));
  fflush(stderr);
}

static RkSolveWatch watch_with(Meter *meter) {
  enum {
    STANDARD_ERROR = 2
  };
  return (RkSolveWatch){.progress = isatty(STANDARD_ERROR) ? show_progress : NULL, .data = meter};
}

static void erase(const Meter *meter) {
  if (meter->width > 0)
    fprintf(stderr, "\r%*s\r", meter->width, "");
}

static void print_code(const char *name, RkCode code) {
  char text[RK_CODE_TEXT_SIZE];
  rk_cli_print_text(name, rk_code_format(code, text));
}

static void print_total(uint32_t total, uint32_t secrets) {
  rk_cli_print_int("total", total);
  rk_cli_print_fraction("mean", (double)total / secrets);
}

static RkExit score(RkCall *call) {
  gboolean calculator = FALSE;
  const GOptionEntry options[] = {
      {"calculator", 0, 0, G_OPTION_ARG_NONE, &calculator,
       "Count every equal pair of digits, as the 1976 calculator did", NULL},
      {NULL},
  };
  RkCode secret;
  RkCode guess;
  if (!rk_cli_parse(call, options, 2, 2) ||
      !rk_cli_read_code("the secret", call->args[0], &secret) ||
      !rk_cli_read_code("the guess", call->args[1], &guess))
    return RK_EXIT_BAD_INPUT;
  if (secret.length != guess.length)
    return rk_cli_fail("the secret has %d digits, but the guess has %d", secret.length,
                       guess.length);
  const RkScore result =
      rk_score(secret, guess, calculator ? RK_SCORING_CALCULATOR : RK_SCORING_STANDARD);
  rk_cli_print_int("bulls", result.bulls);
  rk_cli_print_int("hits", result.hits);
  rk_cli_print_int("score", rk_score_number(result));
  return RK_EXIT_OK;
}

static RkExit hint(RkCall *call) {
  gboolean exact = FALSE;
  const GOptionEntry options[] = {
      {"exact", 0, 0, G_OPTION_ARG_NONE, &exact, "Wait for the proof", NULL},
      {NULL},
  };
  RkCodePosition position = {0};
  if (!rk_cli_parse_sized(call, options, 0, G_MAXINT, &position.rules))
    return RK_EXIT_BAD_INPUT;
  g_autofree RkClue *clues = NULL;
  if (!rk_cli_read_clues(call->args, &position, &clues))
    return RK_EXIT_BAD_INPUT;

  Meter meter = {.label = "Proving"};
  const RkSolveWatch watch = watch_with(&meter);
  RkAdvice advice;
  rk_coach_advise(&position, exact ? RK_EFFORT_PROOF : RK_EFFORT_COACH, &watch, &advice);
  erase(&meter);
  rk_cli_print_int("codes", advice.codes);
  print_code("guess", advice.guess);
  rk_cli_print_flag("proved", advice.proved);
  if (advice.proved)
    print_total(advice.total, advice.codes);
  else
    rk_cli_print_int("estimate", advice.total);
  rk_cli_print_flag("fits", advice.could_win);
  rk_cli_print_int("parts", advice.parts);
  rk_cli_print_int("largest", advice.largest_part);
  return RK_EXIT_OK;
}

static RkExit strategy(RkCall *call) {
  RkCodePosition start = {0};
  if (!rk_cli_parse_sized(call, NULL, 1, 1, &start.rules))
    return RK_EXIT_BAD_INPUT;
  g_autofree char *name = g_ascii_strdown(call->args[0], -1);
  RkStrategy chosen = RK_STRATEGY_COACH;
  if (!rk_strategy_parse(name, &chosen))
    return rk_cli_fail("there is no strategy \"%s\"; choose coach, 1976, knuth, parts or entropy",
                       call->args[0]);
  Meter meter = {.label = "Playing"};
  const RkSolveWatch watch = watch_with(&meter);
  RkStrategyResult result;
  rk_strategy_run(chosen, &start, &watch, &result);
  erase(&meter);
  rk_cli_print_int("secrets", result.secrets);
  print_total(result.total, result.secrets);
  rk_cli_print_int("worst", result.worst);
  for (int guesses = 1; guesses <= MIN(result.worst, RK_STRATEGY_MAX_GUESSES); guesses++) {
    g_autofree char *key = g_strdup_printf("in-%d", guesses);
    rk_cli_print_int(key, result.spread[guesses]);
  }
  return RK_EXIT_OK;
}

static RkExit prove(RkCall *call) {
  RkCodeRules rules;
  if (!rk_cli_parse_sized(call, NULL, 0, 0, &rules))
    return RK_EXIT_BAD_INPUT;
  Meter meter = {.label = "Proving"};
  const RkSolveWatch watch = watch_with(&meter);
  RkAdvice advice;
  rk_coach_prove(rules, &watch, &advice);
  erase(&meter);
  rk_cli_print_int("secrets", advice.codes);
  print_total(advice.total, advice.codes);
  print_code("guess", advice.guess);
  return RK_EXIT_OK;
}

const RkCommand rk_score_command = {
    "score",
    "SECRET GUESS [--calculator]",
    "Print the bulls, hits and score of a Mastermind guess",
    score,
};

const RkCommand rk_hint_command = {
    "hint",
    RK_CLI_SIZE_SYNOPSIS " [--exact] [GUESS=SCORE...]",
    "Print the codes left and the coach's next guess; a bull and two hits is 12, 1,2 or 1A2B",
    hint,
};

const RkCommand rk_strategy_command = {
    "strategy",
    "NAME " RK_CLI_SIZE_SYNOPSIS,
    "Play every secret with coach, 1976, knuth, parts or entropy, and count the guesses",
    strategy,
};

const RkCommand rk_prove_command = {
    "prove",
    RK_CLI_SIZE_SYNOPSIS,
    "Search for the least total of guesses over all secrets, with no opening book",
    prove,
};
