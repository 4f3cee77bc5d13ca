/* Positions that are set up in the dice games, and the cues of their moves. */
#include "model/formats/game-code.h"
#include "model/rollers/box-players.h"
#include "model/rollers/refusals.h"
#include "model/rollers/show-players.h"
#include "support/play.h"
#include "support/refusals.h"

/* NULL, with the reason, if a move or the position is refused. `moves` is like "tiles 2+5; roll".
 */
static RkRecord *try_set_up(const char *game, const char *rules, const char *moves,
                            RkRefusal *refusal) {
  g_autoptr(RkRecord) plain = rk_test_start(game, rules, 4);
  g_autoptr(RkRecord) draft = rk_record_new_draft(plain->game, &plain->rules, plain->seed, NULL);
  g_auto(GStrv) lines = g_strsplit(moves, "; ", -1);
  *refusal = RK_OK;
  for (int i = 0; lines[i] != NULL && *refusal == RK_OK; i++)
    *refusal = rk_test_try(draft, lines[i]);
  return *refusal == RK_OK ? rk_record_from_here(draft, refusal) : NULL;
}

static RkRecord *set_up(const char *game, const char *rules, const char *moves) {
  RkRefusal refusal = RK_OK;
  RkRecord *record = try_set_up(game, rules, moves, &refusal);
  rk_assert_refusal(refusal, RK_OK);
  return record;
}

static const RkBigRound *round_of(const RkRecord *record) {
  return &((const RkBigNumbers *)record->state)->round;
}

static const RkBoxPosition *box_of(const RkRecord *record) {
  return &((const RkBox *)record->state)->position;
}

static const RkShowPosition *show_of(const RkRecord *record) {
  return &((const RkShow *)record->state)->position;
}

static void test_refusals(void) {
  static const struct {
    const char *game, *rules, *moves;
    RkRefusal refusal;
  } rows[] = {
      {"big-numbers", "", "tiles", &rk_refused_no_tiles},
      {"big-numbers", "", "tiles; tiles 2", RK_OK},
      {"big-numbers", "", "tiles 1", &rk_refused_lone_one},
      {"big-numbers", "", "tiles 2+10", &rk_refused_no_such_tile},
      {"big-numbers", "", "tiles 0", &rk_refused_no_such_tile},
      {"big-numbers", "", "tiles 2+2", &rk_refused_tile_twice},
      {"big-numbers", "", "next-roll 3", &rk_refused_always_two_dice},
      {"big-numbers", "", "next-roll 3 7", &rk_refused_no_such_face},
      {"big-numbers", "", "next-roll 0 1", &rk_refused_no_such_face},
      {"big-numbers", "", "markers 6", &rk_refused_marker_count},
      {"big-numbers", "", "markers -1", &rk_refused_marker_count},
      {"big-numbers", "", "markers 1 1", &rk_refused_bad_values},
      {"big-numbers", "", "control 1", &rk_refused_unknown_move},
      {"big-numbers", "era=1974", "markers 2", RK_OK}, /* as with a head start */
      {"big-numbers", "", "tiles 9; next-roll 1 2; roll", &rk_refused_position_over},
      {"shut-the-box", "players=2", "tiles", &rk_refused_no_tiles},
      {"shut-the-box", "", "tiles 1", RK_OK},
      {"shut-the-box", "one-die=never players=2", "tiles 1", &rk_refused_lone_one},
      {"shut-the-box", "tiles=10", "tiles 10+11", &rk_refused_no_such_tile},
      {"shut-the-box", "tiles=12", "tiles 10+12", RK_OK},
      {"shut-the-box", "", "markers 1", &rk_refused_no_insurance},
      {"shut-the-box", "", "next-roll 3", &rk_refused_one_die},
      {"shut-the-box", "", "next-roll 3; tiles 1+2+6", RK_OK},
      {"shut-the-box", "one-die=never", "tiles 3; next-roll 3", &rk_refused_always_two_dice},
      {"show", "", "tiles", &rk_refused_no_tiles},
      {"show", "", "tiles 1", RK_OK},
      {"show", "", "tiles 1; control 2", &rk_refused_control_of_lone_one},
      {"show", "", "control 3", &rk_refused_bad_values},
      {"show", "", "markers 1", &rk_refused_bad_values},
      {"show", "era=1974", "markers 0 1", &rk_refused_no_insurance},
      {"show", "era=1974", "markers 0 0", RK_OK},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    RkRefusal refusal = RK_OK;
    g_autoptr(RkRecord) record = try_set_up(rows[i].game, rows[i].rules, rows[i].moves, &refusal);
    g_test_message("%s: %s", rows[i].game, rows[i].moves);
    rk_assert_refusal(refusal, rows[i].refusal);
    g_assert_true((record != NULL) == (refusal == RK_OK));
  }
}

static void assert_roll(RkRoll roll, RkRoll expected) {
  g_assert_cmpint(roll.first, ==, expected.first);
  g_assert_cmpint(roll.second, ==, expected.second);
}

static void test_stated_roll_comes_once(void) {
  g_autoptr(RkRecord) record = set_up("big-numbers", "", "next-roll 1 2; markers 2");
  RkCup cup = {.seed = record->seed, .n_rolls = 1};
  for (int i = 0; i < 2; i++) {
    rk_record_undo(record);
    rk_test_play(record, "roll");
    assert_roll(round_of(record)->rack.roll, (RkRoll){1, 2});
  }
  g_assert_cmpint(round_of(record)->markers, ==, 2);
  rk_test_play(record, "clear 3; roll");
  assert_roll(round_of(record)->rack.roll, rk_cup_roll(&cup, RK_SIDE_PLAYER, 2));
}

static void test_stated_roll_leaves_no_choice_of_dice(void) {
  static const struct {
    const char *position, *due, *other;
    RkDiceVerb verb;
  } rows[] = {{"tiles 1+2+3+4; next-roll 4", "roll-one", "roll", RK_DICE_ROLL_ONE},
              {"tiles 1+2+3+4; next-roll 3 1", "roll", "roll-one", RK_DICE_ROLL}};
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RkRecord) record = set_up("shut-the-box", "", rows[i].position);
    const RkDiceTerms terms = rk_box_terms(box_of(record), RK_BOX_SUM);
    const RkDiceAdvice advice = rk_box_advise_on(box_of(record), &terms);
    g_assert_cmpint(advice.n_choices, ==, 1);
    g_assert_cmpint(advice.choices[0].verb, ==, rows[i].verb);
    rk_assert_refusal(rk_test_try(record, rows[i].other), &rk_refused_other_dice_set_up);
    rk_test_play(record, rows[i].due);
    rk_test_play(record, "clear 4");
    g_assert_cmpint(rk_box_advise_on(box_of(record), &terms).n_choices, ==, 2);
  }
}

static void test_every_player_starts_from_the_tiles(void) {
  g_autoptr(RkRecord) record = set_up("shut-the-box", "players=2", "tiles 8+9; next-roll 1 1");
  rk_test_play(record, "roll; next");
  g_assert_cmpint(box_of(record)->scores[0], ==, 17);
  g_assert_cmpuint(box_of(record)->rack.tiles, ==, rk_tile(8) | rk_tile(9));
}

static void test_play_from_between_turns(void) {
  g_autoptr(RkRecord) record =
      set_up("shut-the-box", "players=2", "tiles 8; next-roll 4 4; roll; clear 8");
  rk_test_play(record, "next");
}

static void test_columns_that_start_down_are_out(void) {
  g_autoptr(RkRecord) plain = rk_test_start("show", "", 4);
  const RkShowBoard *board = &show_of(plain)->board;
  const int last = MAX(board->layout[1], board->layout[4]);
  g_autofree char *position = g_strdup_printf("tiles %d; control 2; markers 1 3; next-roll %d %d",
                                              last, last / 2, last - last / 2);
  g_autofree char *moves = g_strdup_printf("roll; clear %d", last);
  g_autoptr(RkRecord) record = set_up("show", "", position);
  const RkShowPosition *show = show_of(record);
  g_assert_true(rk_show_computer_to_move(show));
  g_assert_cmpint(show->contestants[RK_SIDE_RIVAL].markers, ==, 3);
  g_assert_true(rk_show_column_is_out(show, 0) && !rk_show_column_is_out(show, 1));

  rk_test_play(record, moves);
  g_assert_cmpint(rk_show_game_dollars(show), ==, rk_pile_dollars(&board->columns[1]));
  g_assert_false(rk_record_can_undo(record));
  rk_test_play(record, "next");
  g_assert_cmpuint(show->rack.tiles, ==, rk_tiles_up_to(RK_BOARD_TILES));
  g_assert_cmpint(show->board.columns[0].count, ==, 2);
}

static RkRecord *random_position(const RkGame *game, RkRng *rng) {
  g_autoptr(RkRecord) plain = rk_test_start_random(game, rng);
  g_autoptr(RkRecord) draft = rk_record_new_draft(game, &plain->rules, plain->seed, NULL);
  const RkTiles allowed = rk_rng_below(rng, 512); /* so that few tiles stand, as a rule */
  const RkMove moves[] = {
      rk_dice_move(RK_DICE_SET_TILES, rk_rng_below(rng, 512) & allowed),
      {RK_DICE_SET_ROLL, rk_rng_between(rng, 0, 2), {rk_rng_between(rng, 1, 6), 3}},
      {RK_DICE_SET_MARKERS, rk_rng_between(rng, 1, 2), {rk_rng_between(rng, 0, 5), 5}},
      {RK_DICE_SET_CONTROL, 1, {rk_rng_between(rng, 0, 2)}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
    rk_record_play(draft, &moves[i]);
  return rk_record_from_here(draft, NULL);
}

static void test_any_position_travels_and_ends(gconstpointer data) {
  const RkGame *game = data;
  RkRng rng = {12};
  int n_accepted = 0;
  for (int i = 0; i < 300; i++) {
    g_autoptr(RkRecord) record = random_position(game, &rng);
    if (record == NULL)
      continue;
    n_accepted++;
    RkText code = rk_game_code_write(record);
    RkRefusal refusal = RK_OK;
    g_autoptr(RkRecord) sent = rk_game_code_read(rk_span(code.chars), &refusal);
    free(code.chars);
    rk_assert_refusal(refusal, RK_OK);
    g_assert_cmpint(sent->n_position, ==, record->n_position);
    for (int k = 0; k < record->n_position; k++)
      g_assert_true(rk_move_equal(&sent->position[k], &record->position[k]));
    rk_test_play_random(record, &rng, RK_MAX_MOVES);
    g_assert_true(rk_record_is_over(record));
  }
  g_assert_cmpint(n_accepted, >, 150);
}

/* The cues of the last of `moves`, each with its player. */
static char *list_cues(RkRecord *record, const char *moves) {
  rk_test_play(record, moves);
  g_autoptr(RkRecord) before = rk_record_copy(record);
  rk_record_seek(before, record->n_played - 1);
  const RkCues cues =
      rk_game_cues(record->game, before->state, rk_record_last_move(record), record->state);
  GString *list = g_string_new("");
  for (int i = 0; i < cues.count; i++)
    g_string_append_printf(list, "%s%s:%d", i > 0 ? " " : "", cues.items[i].kind->name,
                           cues.items[i].player);
  return g_string_free(list, FALSE);
}

static void test_cues(void) {
  static const struct {
    const char *game, *rules, *position, *moves, *cues;
  } rows[] = {
      {"big-numbers", "", "next-roll 2 2", "roll", "rolled:0 marker-earned:0"},
      {"big-numbers", "", "tiles 9; next-roll 2 2", "roll",
       "rolled:0 marker-earned:0 bad-roll:0 marker-spent:0"},
      {"big-numbers", "", "tiles 9; next-roll 1 2", "roll", "rolled:0 bad-roll:0 lost:0"},
      {"big-numbers", "", "tiles 3; next-roll 1 2", "roll; clear 3", "cleared:0 jackpot:0 won:0"},
      {"shut-the-box", "", "tiles 3; next-roll 3", "roll-one; clear 3",
       "cleared:0 box-shut:0 won:0"},
      {"shut-the-box", "players=2", "tiles 3; next-roll 3", "roll-one; clear 3",
       "cleared:0 box-shut:0 applause:0"},
      {"shut-the-box", "players=2", "tiles 9; next-roll 1 2", "roll",
       "rolled:0 bad-roll:0 turn-scored:0"},
      {"shut-the-box", "players=2", "tiles 9; next-roll 1 2", "roll; next", "fresh-board:1"},
      {"show", "toss-ups=turns", "control 0", "toss-up", "question-asked:0"},
      {"show", "", "control 0", "toss-up; answer 1 0", "answered-wrong:0 control-taken:1"},
      {"show", "", "control 1", "pass", "passed:0"},
      {"show", "", "tiles 9; next-roll 1 2; control 1", "roll", "rolled:0 bad-roll:0 game-won:1"},
      {"show", "", "tiles 9; next-roll 1 2; control 2", "roll",
       "rolled:1 bad-roll:1 game-won:0 applause:0"},
      {"show", "", "tiles 3; next-roll 1 2; control 1", "roll; clear 3",
       "cleared:0 prize-banked:0 game-won:0 applause:0"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RkRecord) record = set_up(rows[i].game, rows[i].rules, rows[i].position);
    g_autofree char *cues = list_cues(record, rows[i].moves);
    g_assert_cmpstr(cues, ==, rows[i].cues);
  }
}

static void test_computer_gets_no_confetti(void) {
  RkRng rng = {5};
  int n_triumphs = 0;
  for (int seed = 0; seed < 300; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "toss-ups=coin", (guint64)seed);
    while (!rk_record_is_over(record)) {
      const RkShow before = *(const RkShow *)record->state;
      rk_test_play_random(record, &rng, 1);
      const RkCues cues =
          rk_game_cues(record->game, &before, rk_record_last_move(record), record->state);
      g_assert_cmpint(cues.count, >, 0);
      for (int i = 0; i < cues.count; i++) {
        n_triumphs += cues.items[i].kind->is_triumph;
        g_assert_true(!cues.items[i].kind->is_triumph || show_of(record)->turn == RK_SIDE_PLAYER);
      }
    }
  }
  g_assert_cmpint(n_triumphs, >, 200);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/set-up/refusals", test_refusals);
  g_test_add_func("/dice/set-up/stated-roll-comes-once", test_stated_roll_comes_once);
  g_test_add_func("/dice/set-up/no-choice-of-dice", test_stated_roll_leaves_no_choice_of_dice);
  g_test_add_func("/dice/set-up/every-player", test_every_player_starts_from_the_tiles);
  g_test_add_func("/dice/set-up/between-turns", test_play_from_between_turns);
  g_test_add_func("/dice/set-up/columns-out", test_columns_that_start_down_are_out);
  g_test_add_data_func("/dice/set-up/any/big-numbers", &rk_big_numbers_game,
                       test_any_position_travels_and_ends);
  g_test_add_data_func("/dice/set-up/any/box", &rk_box_game, test_any_position_travels_and_ends);
  g_test_add_data_func("/dice/set-up/any/show", &rk_show_game, test_any_position_travels_and_ends);
  g_test_add_func("/dice/cues/of-each-move", test_cues);
  g_test_add_func("/dice/cues/computer-gets-no-confetti", test_computer_gets_no_confetti);
  return g_test_run();
}
