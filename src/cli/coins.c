#include <stdlib.h>

#include "cli/commands.h"
#include "model/coins/solver.h"

#define MOST_SUSPECTS 150
#define MOST_TRUE 100

G_STATIC_ASSERT(MOST_SUSPECTS + MOST_TRUE <= RK_MOST_COINS);

static const RkReason refused_syntax = {
    "A weighing is like 1,2/3,4=left, with the side that went down: left, right or level."};
static const RkReason refused_misfit = {"No case fits this weighing and those before it."};

static gboolean read_fake(const char *word, RkFlaw *fake) {
  for (*fake = RK_FLAW_HEAVY; *fake <= RK_FLAW_EITHER; (*fake)++)
    if (rk_span_is(rk_span(word), rk_flaw_word(*fake)))
      return TRUE;
  rk_cli_fail("--fake must be heavy, light or either, not \"%s\"", word);
  return FALSE;
}

static RkRefusal read_pan(RkSpan list, int n_coins, RkCoinPlace pan, RkCoinPans *pans) {
  RkRefusal refusal = RK_OK;
  for (RkSpan word; refusal == RK_OK && (word = rk_span_word(&list, ",")).length > 0;) {
    int64_t coin = 0;
    refusal =
        rk_span_to_int(word, &coin) ? rk_coin_pans_add(pans, n_coins, coin, pan) : &refused_syntax;
  }
  return refusal;
}

static RkRefusal read_weighing(const char *word, int n_coins, RkCoinWeighing *weighing) {
  RkSpan rest = rk_span(word);
  const RkSpan left = rk_span_cut(&rest, "/");
  const RkSpan right = rk_span_cut(&rest, "=");
  *weighing = (RkCoinWeighing){.tilt = RK_TILT_LEFT_DOWN};
  while (!rk_span_is(rk_span_trim(rest), rk_coin_tilt_word(weighing->tilt)))
    if (weighing->tilt++ == RK_TILT_RIGHT_DOWN)
      return &refused_syntax;
  RkRefusal refusal = read_pan(left, n_coins, RK_COIN_LEFT, &weighing->pans);
  if (refusal == RK_OK)
    refusal = read_pan(right, n_coins, RK_COIN_RIGHT, &weighing->pans);
  return refusal != RK_OK ? refusal : rk_coin_pans_check(&weighing->pans);
}

static RkRefusal learn(RkCoinCases *cases, const char *word) {
  RkCoinWeighing weighing;
  const RkRefusal refusal = read_weighing(word, cases->n_coins, &weighing);
  if (refusal != RK_OK)
    return refusal;
  *cases = rk_coin_cases_after(cases, &weighing.pans, weighing.tilt);
  return rk_coin_cases_count(cases) > 0 ? RK_OK : &refused_misfit;
}

static RkExit advise(const RkCoinCases *cases) {
  const int needed = rk_weighings_needed(cases);
  if (needed == RK_NEVER_ENOUGH)
    return rk_cli_fail("no weighings can tell these cases apart without a true coin: add --true 1");
  rk_cli_print_int("cases", rk_coin_cases_count(cases));
  rk_cli_print_int("weighings", needed);
  if (needed == 0) {
    const RkCoinCase fake = rk_coin_cases_get(cases, 0);
    g_autofree char *text = g_strdup_printf("%d %s", fake.coin, rk_flaw_word(fake.flaw));
    rk_cli_print_text("fake", text);
    return RK_EXIT_OK;
  }
  const RkCoinPans pans = rk_best_weighing(cases);
  RkText text = {0};
  rk_coin_pans_write(&pans, &text);
  rk_cli_print_text("weigh", text.chars);
  free(text.chars);
  return RK_EXIT_OK;
}

static RkExit run(RkCall *call) {
  g_autofree char *fake_word = NULL;
  g_autofree char *true_word = NULL;
  const GOptionEntry options[] = {
      {"fake", 0, 0, G_OPTION_ARG_STRING, &fake_word, "What is known of the fake (either)",
       "heavy|light|either"},
      {"true", 0, 0, G_OPTION_ARG_STRING, &true_word, "Extra true coins, numbered from N + 1 (0)",
       "K"},
      {NULL},
  };
  int n_suspects = 0;
  int n_true = 0;
  RkFlaw fake = RK_FLAW_EITHER;
  if (!rk_cli_parse(call, options, 1, G_MAXINT) ||
      !rk_cli_read_int("the number of coins", call->args[0], 1, MOST_SUSPECTS, &n_suspects) ||
      (true_word != NULL && !rk_cli_read_int("--true", true_word, 0, MOST_TRUE, &n_true)) ||
      (fake_word != NULL && !read_fake(fake_word, &fake)))
    return RK_EXIT_BAD_INPUT;

  RkCoinCases cases = rk_coin_cases(n_suspects, fake, n_true);
  for (int i = 1; i < call->n_args; i++) {
    const RkRefusal refusal = learn(&cases, call->args[i]);
    if (refusal != RK_OK)
      return rk_cli_refuse(call->args[i], refusal);
  }
  return advise(&cases);
}

const RkCommand rk_coins_command = {
    "coins",
    "N [--fake heavy|light|either] [--true K] [WEIGHING...]",
    "Print how to find the one fake coin, after weighings like 1,2/3,4=left",
    run,
};
