/* The rules of The Show and its computer player. */
#include "model/history/review.h"
#include "model/rollers/question-deal.h"
#include "model/rollers/refusals.h"
#include "model/rollers/show-players.h"
#include "support/play.h"
#include "support/refusals.h"

static RkShowPosition *position_of(RkRecord *record) {
  return &((RkShow *)record->state)->position;
}

static void play(RkRecord *record, RkMove move) {
  rk_assert_refusal(rk_record_play(record, &move), RK_OK);
}

static void test_seed_is_pinned(void) {
  g_autoptr(RkRecord) record = rk_test_start("show", "", 1976);
  const RkShowPosition *position = position_of(record);
  g_autoptr(GString) text = g_string_new("");
  for (int i = 0; i < RK_BOARD_TILES; i++)
    g_string_append_printf(text, "%d", position->board.layout[i]);
  for (int i = 0; i < RK_COLUMNS; i++)
    g_string_append_printf(text, ", %s", rk_prize_name(position->board.columns[i].prizes[0]));
  rk_test_play(record, "toss-up");
  g_string_append_printf(text, ", %d", position->question.kind);

  /* A checksum of every kind of question in generator 0, at every difficulty. */
  guint32 sum = 0;
  RkRng rng = {1976};
  for (int i = 0; i < 20 * RK_N_FIRST_QUESTION_KINDS * RK_N_DIFFICULTIES; i++) {
    const RkQuestion question = rk_question_new((RkQuestionKind)(i % RK_N_FIRST_QUESTION_KINDS),
                                                (RkDifficulty)(i % RK_N_DIFFICULTIES), &rng);
    for (int k = 0; k < RK_N_ANSWERS; k++)
      sum = sum * 31 + (guint32)(question.terms[k] * 1000 + question.answers[k]);
  }
  g_string_append_printf(text, ", %u", sum);
  g_assert_cmpstr(text->str, ==, "712859364, World cruise, Sofa, Pool table, 5, 708092807");
}

static void test_control(void) {
  g_autoptr(RkRecord) record = rk_test_start("show", "toss-ups=turns", 1);
  const RkShowPosition *position = position_of(record);
  rk_assert_refusal(rk_test_try(record, "roll"), &rk_refused_toss_up_first);
  rk_test_play(record, "toss-up");
  rk_assert_refusal(rk_test_try(record, "answer 2 1"), &rk_refused_not_your_question);
  rk_assert_refusal(rk_test_try(record, "answer 1 4"), &rk_refused_bad_values);
  play(record, rk_show_answer_move(0, (position->question.right + 1) % RK_N_ANSWERS));
  g_assert_cmpint(position->turn, ==, RK_SIDE_RIVAL);
  g_assert_true(rk_show_computer_to_move(position));

  rk_record_undo(record);
  play(record, rk_show_answer_move(0, position->question.right));
  g_assert_cmpint(position->turn, ==, RK_SIDE_PLAYER);
  rk_test_play(record, "pass");
  rk_assert_refusal(rk_test_try(record, "pass"), &rk_refused_no_pass);
  rk_test_play(record, "roll");
  g_assert_cmpint(position->last_roller, ==, RK_SIDE_RIVAL);
  g_assert_cmpint(((RkShow *)record->state)->cup.tally[1][rk_rack_owed(&position->rack)], ==, 1);
}

static void test_lone_one(void) {
  g_autoptr(RkRecord) record = rk_test_start("show", "", 1);
  RkShowPosition *position = position_of(record);
  position->rack.tiles = rk_tile(1);
  position->contestants[0].markers = 2;
  rk_test_play(record, "toss-up; answer 1 0");
  g_assert_cmpint(position->phase, ==, RK_SHOW_GAME_WON);
  g_assert_cmpint(position->turn, ==, RK_SIDE_RIVAL);
  g_assert_cmpint(position->contestants[1].dollars, ==, 100);
}

/* What the rules say that `side` has banked, worked out from who cleared what. */
static int banked_dollars(const RkShowPosition *position, int side, const int column_takers[]) {
  int dollars = 0;
  int halves = 0;
  for (int n = 1; n <= RK_BOARD_TILES; n++) {
    if (position->tile_owners[n] == side) {
      dollars += rk_prize_dollars(position->board.found[n]);
      halves += position->board.found[n] == RK_PRIZE_HALF_CAR;
    }
  }
  for (int column = 0; column < RK_COLUMNS; column++)
    if (column_takers[column] == side)
      dollars += rk_pile_dollars(&position->board.columns[column]);
  return dollars + (halves == 2 ? RK_CAR_DOLLARS : 0);
}

/* Plays one game, checks its payout, and updates the `counts` of prizes due in each column. */
static void check_game(RkRecord *record, RkRng *rng, int counts[]) {
  const RkShowPosition *position = position_of(record);
  const RkShowBoard *board = &position->board;
  const RkContestant before[] = {position->contestants[0], position->contestants[1]};
  int takers[RK_COLUMNS] = {RK_NOBODY, RK_NOBODY, RK_NOBODY};
  int n_hot = 0;
  for (int column = 0; column < RK_COLUMNS; column++) {
    g_assert_cmpint(board->columns[column].count, ==,
                    board->era == RK_ERA_1974 ? 0 : counts[column]);
    n_hot += rk_show_board_is_hot(board, column);
  }
  g_assert_cmpint(n_hot > 0, ==, board->era == RK_ERA_1987);
  g_assert_cmpint(before[0].markers + before[1].markers, ==, 0);

  while (position->phase != RK_SHOW_GAME_WON) {
    const int mover = position->turn;
    rk_test_play_random(record, rng, 1);
    for (int column = 0; column < RK_COLUMNS; column++)
      if (takers[column] == RK_NOBODY &&
          (rk_show_board_column(board, column) & position->rack.tiles) == 0)
        takers[column] = mover;
    if (board->era == RK_ERA_1974)
      g_assert_false(position->rack.earned_marker);
  }

  const int winner = position->turn;
  const int banked = banked_dollars(position, winner, takers);
  if (position->rack.tiles != rk_tile(1))
    g_assert_cmpint(winner == position->last_roller, ==, position->rack.tiles == 0);
  g_assert_cmpint(position->contestants[winner].dollars - before[winner].dollars, ==,
                  banked > 0 ? banked : 100);
  g_assert_cmpint(position->contestants[1 - winner].dollars, ==, before[1 - winner].dollars);
  for (int column = 0; column < RK_COLUMNS; column++)
    counts[column] =
        board->era != RK_ERA_1978 || takers[column] == winner ? 1 : MIN(counts[column] + 1, 5);
}

static void test_run_of_matches(gconstpointer rules) {
  RkRng rng = {2};
  int counts[RK_COLUMNS] = {1, 1, 1};
  int totals[RK_N_SIDES] = {0};
  RkRecord *record = rk_test_start("show", rules, 0);
  for (guint64 seed = 1; seed <= 200; seed++) {
    const RkShowPosition *position = position_of(record);
    while (position->phase != RK_SHOW_BONUS) {
      check_game(record, &rng, counts);
      rk_test_play(record, "next");
    }
    const int champion = position->turn;
    g_assert_cmpint(position->contestants[champion].games, ==, 2);
    g_assert_false(rk_record_is_over(record));
    rk_test_play_random(record, &rng, G_MAXINT);
    g_assert_cmpint(rk_record_summary(record).outcome, ==,
                    champion == RK_SIDE_PLAYER ? RK_OUTCOME_WON : RK_OUTCOME_LOST);
    totals[champion] +=
        position->contestants[champion].dollars + rk_big_round_dollars(&position->bonus);
    totals[1 - champion] = 0;

    RkRules next = record->rules;
    rk_show_carry(position, &next);
    rk_record_free(record);
    record = rk_record_new(&rk_show_game, &next, seed, NULL);
    for (int side = 0; side < RK_N_SIDES; side++)
      g_assert_cmpint(rk_show_total_dollars(position_of(record), side), ==, totals[side]);
  }
  rk_record_free(record);
}

static void test_car_needs_both_halves(void) {
  RkShowBoard board = {.era = RK_ERA_1974};
  rk_show_board_uncover(&board, 9, 0, rk_tiles_up_to(RK_BOARD_TILES));
  RkPile halves = {0};
  for (int n = 1; n <= RK_BOARD_TILES; n++) {
    g_assert_cmpint(board.found[n], !=, RK_NO_PRIZE);
    if (board.found[n] == RK_PRIZE_HALF_CAR) {
      g_assert_cmpint(rk_pile_dollars(&halves), ==, 0);
      rk_pile_add(&halves, board.found[n]);
    }
  }
  g_assert_cmpint(halves.count, ==, 2);
  g_assert_cmpint(rk_pile_dollars(&halves), ==, RK_CAR_DOLLARS);
}

/* Without insurance a position is just its tiles, so the perfect level's moves are easy to keep. */
static RkMove move_at_level(RkOpponent level, const RkShowPosition *position, RkRng *whim,
                            GHashTable *perfect_moves) {
  RkShowPosition seen = *position;
  seen.opponent = level;
  if (level != RK_OPPONENT_PERFECT || position->phase == RK_SHOW_ROLL)
    return rk_show_computer_move(&seen, whim);
  gpointer key = GUINT_TO_POINTER(seen.rack.tiles * 16 + (guint)rk_rack_owed(&seen.rack));
  if (!g_hash_table_contains(perfect_moves, key)) {
    const RkMove move = rk_show_computer_move(&seen, whim);
    g_hash_table_insert(perfect_moves, key, g_memdup2(&move, sizeof move));
  }
  return *(RkMove *)g_hash_table_lookup(perfect_moves, key);
}

static double win_rate(RkOpponent first, RkOpponent second) {
  enum {
    GAMES = 20000
  };
  g_autoptr(GHashTable) perfect_moves = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  RkRng whim = {4};
  int wins = 0;
  for (guint64 seed = 0; seed < GAMES; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "era=1974 toss-ups=coin", seed);
    const RkShowPosition *position = position_of(record);
    while (position->phase != RK_SHOW_GAME_WON)
      play(record, position->phase == RK_SHOW_READY
                       ? rk_dice_move(RK_DICE_TOSS_UP, 0)
                       : move_at_level(position->turn == 0 ? first : second, position, &whim,
                                       perfect_moves));
    wins += position->turn == 0;
  }
  g_test_message("level %d against %d wins %d of %d", first, second, wins, GAMES);
  return (double)wins / GAMES;
}

/* The coin leaves only the play at the rack to tell them apart. 0.012 is three standard errors. */
static void test_levels_are_ranked(void) {
  g_assert_cmpfloat(win_rate(RK_OPPONENT_MEDIUM, RK_OPPONENT_EASY), >, 0.512);
  g_assert_cmpfloat(win_rate(RK_OPPONENT_PERFECT, RK_OPPONENT_MEDIUM), >, 0.512);
}

static void test_levels_answer_better_and_sooner(void) {
  int last_right = 0;
  int last_milliseconds = G_MAXINT;
  for (int level = RK_OPPONENT_EASY; level <= RK_OPPONENT_PERFECT; level++) {
    const RkShowPosition position = {.opponent = (RkOpponent)level, .phase = RK_SHOW_QUESTION};
    RkRng whim = {6};
    int right = 0;
    int milliseconds = 0;
    for (int i = 0; i < 500; i++) {
      right += rk_show_computer_move(&position, &whim).values[1] == position.question.right + 1;
      milliseconds += rk_show_computer_milliseconds(&position, &whim);
    }
    g_assert_cmpint(right, >, last_right);
    g_assert_cmpint(milliseconds, <, last_milliseconds);
    last_right = right;
    last_milliseconds = milliseconds;
  }
  g_assert_cmpint(last_right, ==, 500);
}

static void test_perfect_level_loses_nothing_in_review(void) {
  RkRng rng = {8};
  int n_decisions = 0;
  for (guint64 seed = 0; seed < 6; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "opponent=perfect", seed);
    const RkShow *show = record->state;
    while (!rk_record_is_over(record)) {
      const RkShow before = *show;
      RkRng whim = rk_show_whim(show);
      const RkMove move = rk_show_computer_to_move(&show->position)
                              ? rk_show_computer_move(&show->position, &whim)
                              : rk_show_game.random_move(show, &rng);
      play(record, move);
      RkVerdict verdict;
      if (!rk_show_game.judge(&before, &move, show, NULL, &verdict) || !verdict.is_decision)
        continue;
      n_decisions += verdict.by_computer;
      if (verdict.by_computer)
        g_assert_cmpfloat(verdict.played, ==, verdict.best);
      if (move.verb != RK_DICE_ROLL)
        g_assert_cmpfloat_with_epsilon(verdict.after, verdict.played, 1e-9);
    }
  }
  g_assert_cmpint(n_decisions, >, 10);
}

static void test_review_keeps_the_jackpot_apart(void) {
  RkRng rng = {2};
  for (guint64 seed = 0;; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "era=1974", seed);
    rk_test_play_random(record, &rng, G_MAXINT);
    if (position_of(record)->turn != RK_SIDE_PLAYER || position_of(record)->bonus.rack.tiles == 0)
      continue;
    RkReview *review = rk_review_new(record, NULL);
    const RkReview match = rk_review_part(review, RK_SHOW_PART_MATCH);
    const RkReview bonus = rk_review_part(review, RK_SHOW_PART_BONUS);
    g_assert_cmpint(match.n_steps + bonus.n_steps, ==, review->n_steps);
    g_assert_cmpfloat(match.steps[match.n_steps - 1].verdict.after, ==, 1);
    g_assert_cmpfloat(bonus.steps[bonus.n_steps - 1].verdict.after, ==, 0);
    g_assert_cmpfloat_with_epsilon(bonus.players[0].luck - bonus.players[0].cost, -0.071432, 1e-6);
    rk_review_free(review);
    return;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/show/seed-is-pinned", test_seed_is_pinned);
  g_test_add_func("/show/control", test_control);
  g_test_add_func("/show/lone-one", test_lone_one);
  g_test_add_data_func("/show/run-of-matches/1974", "era=1974", test_run_of_matches);
  g_test_add_data_func("/show/run-of-matches/1978", "era=1978 toss-ups=turns", test_run_of_matches);
  g_test_add_data_func("/show/run-of-matches/1987", "era=1987 toss-ups=coin", test_run_of_matches);
  g_test_add_func("/show/car-needs-both-halves", test_car_needs_both_halves);
  g_test_add_func("/show/computer/levels-are-ranked", test_levels_are_ranked);
  g_test_add_func("/show/computer/answers", test_levels_answer_better_and_sooner);
  g_test_add_func("/show/computer/perfect-in-review", test_perfect_level_loses_nothing_in_review);
  g_test_add_func("/show/review-keeps-the-jackpot-apart", test_review_keeps_the_jackpot_apart);
  return g_test_run();
}
