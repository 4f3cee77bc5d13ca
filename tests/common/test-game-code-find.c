/* Game codes as they are passed on. */
#include <stdlib.h>

#include "model/formats/game-code-find.h"
#include "model/formats/game-code.h"
#include "model/formats/refusals.h"
#include "model/registry/games.h"
#include "support/play.h"
#include "support/refusals.h"

#define CODE "6203-14EZ-5MV"

/* Each @ stands for a code. */
static const char *const messages[] = {
    "@",
    "(@)",
    "[@]",
    "<@>",
    "**@**",
    "«@»",
    "@!",
    "Try @, it's a hard one!",
    "code: @",
    "Did you try @?",
    "This one—@—took me 12 guesses.",
    "Reckoner · Mastermind · @\nWon: 4 guesses\n⚫⚪➖➖\n",
    "On 2026-12-25 Ann (555-0123) wrote:\r\n> Class 4B, 2026-2027: play @ by 10:30.\r\n",
    "@\n\n> @",
    "代码是@。",
};

static char *message_with(const char *message, const char *code) {
  GString *text = g_string_new(message);
  g_string_replace(text, "@", code, 0);
  return g_string_free(text, FALSE);
}

static void assert_found(const char *text, const char *code) {
  RkRefusal refusal = RK_OK;
  g_autoptr(RkRecord) record = rk_game_code_find(rk_span(text), &refusal);
  if (record == NULL)
    g_error("%s: %s", text, refusal->text);
  const RkText found = rk_game_code_write(record);
  g_assert_cmpstr(found.chars, ==, code);
  free(found.chars);
}

static RkRefusal refusal_of(const char *text) {
  RkRefusal refusal = RK_OK;
  g_autoptr(RkRecord) record = rk_game_code_find(rk_span(text), &refusal);
  if (record != NULL)
    g_error("a code was found in: %s", text);
  return refusal;
}

static void test_in_any_message(void) {
  RkRng rng = {7};
  for (int i = 0; i < 180; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(rk_games[i % RK_N_GAMES], &rng);
    const RkText code = rk_game_code_write(record);
    for (size_t m = 0; m < G_N_ELEMENTS(messages); m++) {
      g_autofree char *text = message_with(messages[m], code.chars);
      assert_found(text, code.chars);
    }
    free(code.chars);
  }
}

static void test_retyped_or_reflowed(void) {
  static const char *const texts[] = {
      "try 6203-14ez-5mv now",         "try 620314EZ5MV now",
      "try 6203 14EZ 5MV now",         "6203 14EZ 5MV is mine",
      "try 62O3–l4EZ–5MV now",         "try 6203-14EZ 5MV now",
      "> try 6203-14EZ-\r\n> 5MV now", "in 2026 6203-14EZ-5MV won",
      "جرّب \u20666203-14EZ-5MV\u2069", "try ６２０３－１４ＥＺ－５ＭＶ now",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_found(texts[i], CODE);
}

static void test_no_slip_becomes_a_game(void) {
  RkRng rng = {8};
  for (int i = 0; i < 45; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(rk_games[i % RK_N_GAMES], &rng);
    const RkText code = rk_game_code_write(record);
    for (char *at = code.chars; *at != '\0'; at++) {
      const char right = *at;
      for (const char *wrong = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"; *wrong != '\0'; wrong++) {
        if (*wrong == right || right == '-')
          continue;
        *at = *wrong;
        g_autofree char *text = message_with("Here is my code: @, have a go!", code.chars);
        rk_assert_refusal(refusal_of(text), *wrong == 'U' ? &rk_refused_game_code_symbol
                                                          : &rk_refused_game_code_mistyped);
      }
      *at = right;
    }
    free(code.chars);
  }
}

/* Some of these would pass a code's check, if they were tried. */
static void test_prose_has_no_code(void) {
  static const char *const words[] = {"was", "and", "the", "era", "word", "yard", "we met", "2027"};
  for (int number = 0; number < 10000; number++)
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
      g_autofree char *text = g_strdup_printf("But %04d %s, %04d-%s, and %04d-%04d.", number,
                                              words[i], number, words[i], number, number + (int)i);
      rk_assert_refusal(refusal_of(text), &rk_refused_game_code_not_found);
    }
}

static void test_causes(void) {
  rk_assert_refusal(refusal_of(" "), &rk_refused_game_code_empty);
  rk_assert_refusal(refusal_of("6203 14ez 5mw"), &rk_refused_game_code_mistyped);
  rk_assert_refusal(refusal_of("Try 40CZ-BJW-7 now"), &rk_refused_game_code_mistyped);
  rk_assert_refusal(refusal_of("Try 6203-14ЕZ-5MV now"), &rk_refused_game_code_symbol);
  rk_assert_refusal(refusal_of(CODE " or 40CZ-BJW"), &rk_refused_game_code_several);
  rk_assert_refusal(refusal_of("6203-14EZ-5MW or 40CZ-BJW"), &rk_refused_game_code_several);
  rk_assert_refusal(refusal_of("Reckoner · Mastermind · 2026-12-25\nWon: 4 guesses\n"),
                    &rk_refused_game_code_of_daily);
}

static void test_longest_text(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  while (text->len < RK_MAX_CODE_TEXT_BYTES - 100)
    g_string_append(text, "1234 5678 ");
  g_string_append(text, "and " CODE);
  assert_found(text->str, CODE);
  g_string_append_printf(text, "%100s", "");
  rk_assert_refusal(refusal_of(text->str), &rk_refused_game_code_text_too_long);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/find-code/in-any-message", test_in_any_message);
  g_test_add_func("/find-code/retyped-or-reflowed", test_retyped_or_reflowed);
  g_test_add_func("/find-code/no-slip-becomes-a-game", test_no_slip_becomes_a_game);
  g_test_add_func("/find-code/prose-has-no-code", test_prose_has_no_code);
  g_test_add_func("/find-code/causes", test_causes);
  g_test_add_func("/find-code/longest-text", test_longest_text);
  return g_test_run();
}
