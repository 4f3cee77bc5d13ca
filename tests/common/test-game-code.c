#include <stdlib.h>
#include <string.h>

#include "model/formats/game-code.h"
#include "model/formats/refusals.h"
#include "model/registry/daily.h"
#include "model/registry/games.h"
#include "support/play.h"
#include "support/refusals.h"

static RkRefusal try_code(const char *code) {
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_game_code_read(rk_span(code), &refusal));
  return refusal;
}

static void test_as_people_type_it(void) {
  static const char *const forms[] = {
      "6203-14EZ-5MV",  "620314ez5mv",     " 6203 14Ez 5Mv\r\n", "62O3-l4EZ-5MV",
      "62o3–I4EZ—5MV.", "“6203-14EZ-5MV”", "٦٢٠٣-١٤EZ-٥MV",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    RkRefusal refusal = RK_OK;
    g_autoptr(RkRecord) record = rk_game_code_read(rk_span(forms[i]), &refusal);
    rk_assert_refusal(refusal, RK_OK);
    g_assert_cmpuint(record->seed, ==, 1006);
  }
}

static void assert_slips_are_caught(char *code) {
  for (size_t at = 0; code[at] != '\0'; at++) {
    const char right = code[at];
    for (const char *wrong = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *wrong != '\0'; wrong++) {
      code[at] = *wrong;
      if (*wrong != right && right != '-')
        rk_assert_refusal(try_code(code), &rk_refused_game_code_mistyped);
    }
    code[at] = right;
    for (size_t other = 0; other < at; other++) {
      if (right == '-' || code[other] == '-' || code[other] == right)
        continue;
      g_autofree char *swapped = g_strdup(code);
      swapped[at] = code[other];
      swapped[other] = right;
      rk_assert_refusal(try_code(swapped), &rk_refused_game_code_mistyped);
    }
  }
}

static void test_mistyped(void) {
  RkRng rng = {5};
  for (int i = 0; i < 45; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(rk_games[i % RK_N_GAMES], &rng);
    const RkText code = rk_game_code_write(record);
    assert_slips_are_caught(code.chars);
    free(code.chars);
  }
  g_autofree char *endless = g_strnfill(100000, '7');
  rk_assert_refusal(try_code(endless), &rk_refused_game_code_too_long);
  rk_assert_refusal(try_code(" - "), &rk_refused_game_code_empty);
  rk_assert_refusal(try_code("6203-14EZ-5M?"), &rk_refused_game_code_symbol);
  rk_assert_refusal(try_code("6203-14EZ-5M"), &rk_refused_game_code_mistyped);
  rk_assert_refusal(try_code("06203-14EZ-5MV"), &rk_refused_game_code_mistyped);
}

static void test_short(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "", RK_SHORT_SEEDS - 1);
  const RkText code = rk_game_code_write(record);
  g_assert_cmpuint(code.length, ==, strlen("XXXX-XXXX-XXX"));
  free(code.chars);
}

static void test_daily(void) {
  static const struct {
    RkGameNumber game;
    uint64_t seed;
  } days[] = {
      {RK_GAME_BIG_NUMBERS, 303406782},
      {RK_GAME_HIGH_LOW, 542260887},
      {RK_GAME_MASTERMIND, 57820178},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
    g_autoptr(RkRecord) today = rk_daily_game(rk_games[days[i].game], rk_date(2026, 12, 25));
    g_autoptr(RkRecord) tomorrow = rk_daily_game(rk_games[days[i].game], rk_date(2026, 12, 26));
    g_assert_cmpuint(today->seed, ==, days[i].seed);
    g_assert_cmpuint(tomorrow->seed, !=, today->seed);
    g_assert_cmpuint(tomorrow->id, !=, today->id);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game-code/as-people-type-it", test_as_people_type_it);
  g_test_add_func("/game-code/mistyped", test_mistyped);
  g_test_add_func("/game-code/short", test_short);
  g_test_add_func("/game-code/daily", test_daily);
  return g_test_run();
}
