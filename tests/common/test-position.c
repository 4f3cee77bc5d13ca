/* Positions, drafts and generators in records and game codes. */
#include <stdlib.h>
#include <string.h>

#include "model/formats/base32.h"
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/formats/refusals.h"
#include "model/registry/games.h"
#include "support/play.h"
#include "support/race.h"
#include "support/refusals.h"

#define HEAD "reckoner-record 2\ngame: race\nseed: 3\n"

static const RkRace *race_of(const RkRecord *record) {
  return record->state;
}

static RkRecord *draft_of(const char *moves) {
  const RkRules rules = rk_game_usual_rules(&rk_race_game);
  RkRecord *draft = rk_record_new_draft(&rk_race_game, &rules, 3, NULL);
  rk_test_play(draft, moves);
  return draft;
}

static RkRefusal refusal_of_draft(const char *moves) {
  g_autoptr(RkRecord) draft = draft_of(moves);
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_record_from_here(draft, &refusal));
  return refusal;
}

static RkRecord *read_race(const char *text, RkReadError *error) {
  return rk_record_read_as(&rk_race_game, text, strlen(text), error);
}

static void test_last_statement_comes_first(void) {
  g_autoptr(RkRecord) draft = draft_of("goal 9; step 2; goal 7; step 3");
  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  g_assert_cmpint(game->n_position, ==, 3);
  g_assert_cmpint(game->position[0].values[0], ==, 7);
  g_assert_cmpint(race_of(game)->total, ==, 5);
  g_assert_false(rk_record_can_undo(game));
  rk_assert_refusal(rk_test_try(game, "goal 8"), &rk_refused_set_up_too_late);

  rk_record_undo(draft);
  rk_record_undo(draft);
  g_assert_cmpint(race_of(draft)->goal, ==, 9);
  g_assert_cmpint(race_of(draft)->total, ==, 2);
}

static void test_unplayable_is_refused(void) {
  g_assert_cmpstr(rk_test_reason(refusal_of_draft("goal 0")), ==, "The goal has to lie ahead.");
  rk_assert_refusal(refusal_of_draft("goal 3; step 3"), &rk_refused_position_over);
  rk_assert_refusal(refusal_of_draft("goal 3; step 3; goal 4"), RK_OK);

  g_autoptr(RkRecord) draft = draft_of("step 2; step 2");
  rk_assert_refusal(rk_test_try(draft, "goal 2"), &rk_refused_position_over);
  g_assert_cmpint(race_of(draft)->goal, ==, 33);
}

static void test_redraft_keeps_what_it_can(void) {
  g_autoptr(RkRecord) draft = draft_of("goal 7; step 3; step 3");
  RkRules rules = draft->rules;
  rules.values[0] = 4;
  g_autoptr(RkRecord) ahead = rk_record_redraft(draft, &rules, 3, true);
  g_assert_cmpint(ahead->n_moves, ==, 2);
  g_autoptr(RkRecord) open = rk_record_redraft(draft, &draft->rules, 5, false);
  g_assert_cmpint(race_of(open)->goal, ==, 35);
  g_assert_cmpint(race_of(open)->total, ==, 6);
}

static void test_bad_positions_name_their_line(void) {
  static const struct {
    const char *text;
    int line;
    RkRefusal refusal;
  } cases[] = {
      {HEAD "position:\ngoal 3\nstep 3\nmoves:\nend\n", 7, &rk_refused_position_over},
      {HEAD "position:\nstep 3\ngoal 9\nmoves:\nend\n", 6, &rk_refused_set_up_too_late},
      {HEAD "moves:\ngoal 9\nend\n", 5, &rk_refused_set_up_too_late},
      {HEAD "position:\ngoal ~!!\nmoves:\nend\n", 5, &rk_refused_bad_values},
      {HEAD "position:\ngoal 9\n", 0, &rk_refused_cut_short},
      {HEAD "generator: 2\nmoves:\nend\n", 4, &rk_refused_newer_version},
      {"reckoner-record 2\ngame: weigh\nseed: 3\nmoves:\nend\n", 2, &rk_refused_unknown_game},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    RkReadError error;
    g_assert_null(read_race(cases[i].text, &error));
    rk_assert_refusal(error.refusal, cases[i].refusal);
    g_assert_cmpint(error.line, ==, cases[i].line);
  }
}

static void test_position_has_a_limit(void) {
  g_autoptr(GString) text = g_string_new(HEAD "position:\ngoal 5000\n");
  for (int i = 0; i < RK_MAX_POSITION_MOVES; i++)
    g_string_append(text, "step 1\n");
  RkReadError error;
  g_assert_null(read_race(text->str, &error));
  rk_assert_refusal(error.refusal, &rk_refused_position_too_long);
}

static void test_secret_is_sealed(void) {
  g_autoptr(RkRecord) draft = draft_of("goal 3719");
  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  const RkText text = rk_record_write(game);
  g_assert_null(strstr(text.chars, "3719"));
  g_autofree char *shouted = g_ascii_strup(text.chars, -1);
  free(text.chars);
  RkReadError error;
  g_autoptr(RkRecord) read = read_race(shouted, &error);
  g_assert_cmpint(race_of(read)->goal, ==, 3719);
}

static void test_record_keeps_its_generator(void) {
  RkReadError error;
  g_autoptr(RkRecord) old =
      read_race("reckoner-record 1\ngame: race\nseed: 3\nmoves:\nend", &error);
  g_autoptr(RkRecord) new = rk_test_start_game(&rk_race_game, "", 3);
  const RkRecord *const records[] = {old, new};
  for (int generator = 0; generator < 2; generator++) {
    const RkText text = rk_record_write(records[generator]);
    g_assert_true(
        g_str_has_prefix(text.chars, generator > 0 ? "reckoner-record 2" : "reckoner-record 1"));
    g_autoptr(RkRecord) read = read_race(text.chars, &error);
    g_assert_cmpint(race_of(read)->goal, ==, generator > 0 ? 33 : 13);
    free(text.chars);
  }
}

static RkRefusal read_second_form(uint64_t game, uint64_t generator, int verb) {
  g_autofree RkBase32 *symbols = g_new0(RkBase32, 1);
  rk_base32_put(symbols, RK_BASE32_VALUES - 1);
  rk_base32_put_number(symbols, game);
  rk_base32_put_number(symbols, generator);
  rk_base32_put(symbols, 0);
  rk_base32_put_number(symbols, 1);
  if (verb >= 0)
    rk_base32_put(symbols, (uint64_t)verb);
  const RkText code = rk_base32_spell(symbols);
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_game_code_read(rk_span(code.chars), &refusal));
  free(code.chars);
  return refusal;
}

static void test_code_from_a_later_release(void) {
  const RkGameNumber known = RK_GAME_HIGH_LOW;
  rk_assert_refusal(read_second_form(known, 0, -1), RK_OK);
  rk_assert_refusal(read_second_form(1000, 0, -1), &rk_refused_newer_version);
  rk_assert_refusal(read_second_form(known, (uint64_t)rk_games[known]->generator + 1, -1),
                    &rk_refused_newer_version);
  /* One symbol is too few for any move of this game, whatever it unseals to. */
  for (int verb = 0; verb < RK_BASE32_VALUES; verb++)
    g_assert_nonnull(read_second_form(known, 0, verb));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/last-statement-comes-first", test_last_statement_comes_first);
  g_test_add_func("/position/unplayable-is-refused", test_unplayable_is_refused);
  g_test_add_func("/position/bad-ones-name-their-line", test_bad_positions_name_their_line);
  g_test_add_func("/position/has-a-limit", test_position_has_a_limit);
  g_test_add_func("/position/secret-is-sealed", test_secret_is_sealed);
  g_test_add_func("/position/record-keeps-its-generator", test_record_keeps_its_generator);
  g_test_add_func("/position/code-from-a-later-release", test_code_from_a_later_release);
  g_test_add_func("/position/redraft-keeps-what-it-can", test_redraft_keeps_what_it_can);
  return g_test_run();
}
