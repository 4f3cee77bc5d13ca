/* Holds each of the reasoner's steps against the list of all codes. */
#include <glib.h>
#include <stdlib.h>

#include "model/mastermind/clues.h"
#include "model/mastermind/mastermind.h"
#include "model/reasoner/jottings.h"
#include "model/reasoner/link-words.h"
#include "model/reasoner/reasoner.h"

#define MOST_CLUES 7
#define LONGEST_LINK 170 /* characters */

typedef struct {
  RkClue clues[MOST_CLUES];
  RkCodePosition position;
} Board;

static void deal(Board *board, RkCodeRules rules, RkRng *rng) {
  const RkCode secret = rk_mastermind_random_code(rules.size, rng);
  board->position = (RkCodePosition){rules, board->clues, 1 + rk_rng_below(rng, MOST_CLUES - 2)};
  for (size_t row = 0; row < board->position.clue_count; row++) {
    RkCode guess = rk_mastermind_random_code(rk_code_rules_guess_size(rules), rng);
    /* Players often change just a peg or two. */
    if (row > 0 && rk_rng_below(rng, 3) == 0) {
      RkCode similar = board->clues[row - 1].guess;
      similar.digits[rk_rng_below(rng, similar.length)] = guess.digits[0];
      if (rk_code_check(rk_code_rules_guess_size(rules), similar, NULL) == RK_CODE_OK)
        guess = similar;
    }
    board->clues[row] = (RkClue){guess, rk_score(secret, guess, rk_code_rules_scoring(rules))};
  }
}

static void read_board(Board *board, RkCodeRules rules, const char *text) {
  g_auto(GStrv) words = g_strsplit_set(text, " =", -1);
  board->position = (RkCodePosition){rules, board->clues, g_strv_length(words) / 2};
  for (size_t row = 0; row < board->position.clue_count; row++) {
    g_assert_true(rk_code_parse(words[2 * row], &board->clues[row].guess));
    board->clues[row].score =
        rk_score_from_number((int)g_ascii_strtoll(words[2 * row + 1], NULL, 10));
  }
}

static GArray *list_all_codes(RkCodeSize size) {
  GArray *codes = g_array_sized_new(FALSE, FALSE, sizeof(RkCode), rk_code_count(size));
  RkCode code = rk_code_at(size, 0);
  do
    g_array_append_val(codes, code);
  while (rk_code_next(size, &code));
  return codes;
}

static bool fits_rows(const RkCodePosition *position, const bool *rows, RkCode code) {
  for (size_t row = 0; row < position->clue_count; row++)
    if (rows[row] &&
        !rk_code_fits(&(RkCodePosition){position->rules, &position->clues[row], 1}, code))
      return false;
  return true;
}

static bool bears_out(const RkLink *link, RkCode code) {
  RkFact facts[RK_MAX_LINK_FACTS];
  const int n_facts = rk_link_facts(link, facts);
  g_assert_cmpint(n_facts, >, 0);
  g_assert_cmpint(n_facts, <, RK_MAX_LINK_FACTS);
  for (int i = 0; i < n_facts; i++)
    if (!rk_fact_holds(facts[i], code))
      return false;
  return true;
}

static void keep_those_that_bear_out(GArray *codes, const RkLink *link) {
  for (guint i = codes->len; i-- > 0;)
    if (!bears_out(link, g_array_index(codes, RkCode, i)))
      g_array_remove_index_fast(codes, i);
}

static void check_words(const RkCodePosition *position, const RkLink *link) {
  RkText text = {0};
  rk_write_link((RkWriter){NULL, &text}, position, link);
  g_auto(GStrv) sentences = g_strsplit(text.chars, ". ", -1);
  if (g_strv_length(sentences) > 2 || g_utf8_strlen(text.chars, -1) > LONGEST_LINK ||
      g_regex_match_simple("%|  | [.,]|[^.]$|^[^A-Z]", text.chars, 0, 0))
    g_error("poor words: %s", text.chars);
  free(text.chars);
}

/* `codes` are those that the earlier facts allow. Each link has to follow from them and from its
 * own rows alone, and a broken one has to leave no code. Returns the end of the step. */
static int check_step(const RkCodePosition *position, const RkProof *proof, int first,
                      GArray *codes) {
  const RkLink *link = &proof->links[first];
  const int end = rk_proof_step_end(proof, first);
  bool rows[MOST_CLUES];
  check_words(position, link);
  if (link->inference.idea == RK_IDEA_SUPPOSE) {
    g_autoptr(GArray) supposed = g_array_copy(codes);
    keep_those_that_bear_out(supposed, link);
    for (int next = first + 1; next < end;)
      next = check_step(position, proof, next, supposed);
    g_assert_true(rk_claims_are_empty(
        rk_claims_without(proof->links[end - 1].upshot.gain, rk_claims_negate(link->upshot.gain))));
  } else {
    rk_step_find_rows(proof, first, position, rows);
    for (guint i = 0; i < codes->len; i++) {
      const RkCode code = g_array_index(codes, RkCode, i);
      if (fits_rows(position, rows, code))
        g_assert_true(!link->upshot.is_broken && bears_out(link, code));
    }
  }
  keep_those_that_bear_out(codes, &proof->links[end - 1]);
  return end;
}

static void tally_cells(RkCells some[RK_N_GRIDS], RkCells all[RK_N_GRIDS], RkCode code) {
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    some[grid] |= rk_cells_of_code(code, grid);
    all[grid] &= rk_cells_of_code(code, grid);
  }
}

/* The codes that the facts allow must agree on all that the codes that fit the rows agree on. */
static void check_complete(const RkCodePosition *position, GArray *allowed, RkCells copies) {
  RkCells some[2][RK_N_GRIDS] = {0};
  RkCells all[2][RK_N_GRIDS] = {{~(RkCells)0, ~(RkCells)0}, {~(RkCells)0, ~(RkCells)0}};
  for (guint i = 0; i < allowed->len; i++) {
    const RkCode code = g_array_index(allowed, RkCode, i);
    tally_cells(some[0], all[0], code);
    if (rk_code_fits(position, code))
      tally_cells(some[1], all[1], code);
  }
  g_assert_cmphex(some[0][RK_COPIES] & copies, ==, some[1][RK_COPIES] & copies);
  g_assert_cmphex(some[0][RK_PLACES], ==, some[1][RK_PLACES]);
  g_assert_cmpmem(all[0], sizeof all[0], all[1], sizeof all[1]);
}

/* Nothing that is only supposed may reach the notes, or stay after its chain. */
static void check_jottings(const RkCodePosition *position, const RkProof *proof) {
  RkCode code;
  g_assert_true(rk_clues_find_code(position, RK_NO_CLUE, &code));
  for (int last = 0; last <= proof->count; last++) {
    const RkJottings jottings = rk_proof_jot(proof, last);
    RkFact facts[RK_MAX_NOTED_FACTS];
    for (int i = rk_notes_list(&jottings.known, facts); i-- > 0;)
      g_assert_true(rk_fact_holds(facts[i], code));
    g_assert_cmpint(rk_notes_are_blank(&jottings.supposed), ==,
                    last == proof->count || proof->links[last].depth == 0);
  }
}

/* Returns the hardest level. */
static RkReasonLevel check_proof(const RkCodePosition *position, RkProof proof, RkCells copies) {
  g_autoptr(GArray) codes = list_all_codes(position->rules.size);
  RkReasonLevel hardest = RK_REASON_NOT_NEEDED;
  for (int first = 0; first < proof.count; first = check_step(position, &proof, first, codes))
    hardest = MAX(hardest, rk_step_level(&proof, first));
  check_complete(position, codes, copies);
  check_jottings(position, &proof);
  rk_proof_clear(&proof);
  return hardest;
}

static void check_games(RkCodeRules rules, int n_games) {
  RkRng rng = {(uint64_t)rules.size.symbols};
  for (int i = 0; i < n_games; i++) {
    Board board;
    deal(&board, rules, &rng);
    check_proof(&board.position,
                i % 2 == 0 ? rk_reason_all(&board.position) : rk_reason_solution(&board.position),
                ~(RkCells)0);
  }
}

static void test_1976_game(void) {
  check_games((RkCodeRules){RK_CODE_SIZE_DEFAULT}, 120);
}

static void test_board_game(void) {
  check_games((RkCodeRules){{4, 6, true}}, 300);
}

static void test_calculator(void) {
  check_games((RkCodeRules){RK_CODE_SIZE_DEFAULT, RK_SCORING_CALCULATOR}, 60);
  check_games((RkCodeRules){{4, 6, false, 1}, RK_SCORING_CALCULATOR}, 300);
}

static void test_every_size(void) {
  for (int length = RK_CODE_MIN_LENGTH; length <= RK_CODE_MAX_LENGTH; length++)
    for (int symbols = RK_CODE_MIN_SYMBOLS; symbols <= RK_CODE_MAX_SYMBOLS; symbols++)
      for (int variant = 0; variant < 3; variant++) {
        const RkCodeRules rules = {{length, symbols, variant == 0, symbols % 2},
                                   variant == 2 ? RK_SCORING_CALCULATOR : RK_SCORING_STANDARD};
        if (rk_code_size_check(rules.size) != RK_SIZE_OK)
          continue;
        const uint32_t n_codes = rk_code_count(rules.size);
        if (n_codes < 40000 || g_test_thorough())
          check_games(rules, (int)CLAMP(8000 / n_codes, 1, 20) * (g_test_thorough() ? 10 : 1));
      }
}

/* Too large to list at every step, so here each fact is held against the codes that fit. */
static void test_large_sizes(void) {
  RkRng rng = {6};
  for (int i = 0; i < 30; i++) {
    const RkCodeRules rules = {{6 - i % 2, 10 - i % 3, i % 5 < 3}, (RkScoring)(i % 5 == 4)};
    Board board;
    deal(&board, rules, &rng);
    RkCode codes[200];
    const int n_codes = rk_clues_list(&board.position, RK_NO_CLUE, codes, G_N_ELEMENTS(codes));
    RkProof proof = rk_reason_all(&board.position);
    g_assert_cmpint(n_codes, >, 0);
    for (const RkLink *link = proof.links; link != NULL && link < proof.links + proof.count; link++)
      for (int code = 0; code < n_codes && link->depth == link->upshot.is_broken; code++)
        g_assert_true(bears_out(link, codes[code]));
    rk_proof_clear(&proof);
  }
}

/* Step after step is asked for with the facts so far, as Hint does. */
static void test_one_step_at_a_time(void) {
  RkRng rng = {7};
  for (int i = 0; i < 120; i++) {
    Board board;
    deal(&board, i % 3 == 0 ? (RkCodeRules){{3, 10}} : (RkCodeRules){{4, 6, true}}, &rng);
    g_autoptr(GArray) facts = g_array_new(FALSE, FALSE, sizeof(RkFact));
    RkProof steps = {0};
    for (bool goes_on = true; goes_on;) {
      RkProof next =
          rk_reason_next(&board.position, (RkFact *)(void *)facts->data, (int)facts->len);
      RkFact found[RK_MAX_LINK_FACTS];
      goes_on = next.count > 0;
      if (goes_on)
        g_array_append_vals(facts, found, rk_link_facts(&next.links[next.count - 1], found));
      g_assert_cmpuint(facts->len, <, 150);
      rk_proof_add(&steps, next.links, next.count);
      rk_proof_clear(&next);
    }
    check_proof(&board.position, steps, RK_FIRST_CELLS);
  }
}

static char *tell_next(const Board *board, const RkFact *facts, int n_facts) {
  RkProof proof = rk_reason_next(&board->position, facts, n_facts);
  RkText text = {0};
  for (int i = 0; i < proof.count; i++)
    rk_write_link((RkWriter){NULL, &text}, &board->position, &proof.links[i]);
  char *words = g_strdup(text.chars);
  free(text.chars);
  rk_proof_clear(&proof);
  return words;
}

static void test_counts_across_rows(void) {
  Board board;
  read_board(&board, (RkCodeRules){RK_CODE_SIZE_DEFAULT}, "1234=11 5678=10");
  RkFact facts[RK_MAX_LINK_FACTS];
  RkProof first = rk_reason_next(&board.position, NULL, 0);
  g_assert_cmpint(rk_step_level(&first, 0), ==, RK_REASON_ONE_ROW);
  g_autofree char *words = tell_next(&board, facts, rk_link_facts(&first.links[0], facts));
  g_assert_cmpstr(words, ==,
                  "Rows 1 and 2 hold 3 of the code’s 4 digits between them. So exactly one of 0 "
                  "and 9 is in.");
  rk_proof_clear(&first);
}

static void test_believes_only_what_follows(void) {
  Board board;
  read_board(&board, (RkCodeRules){RK_CODE_SIZE_DEFAULT}, "1234=0 5678=2");
  const RkFact notes[] = {{RK_FACT_AT_MOST, rk_digit(1) | rk_digit(5), 0},
                          {RK_FACT_AT, rk_digit(2), 0},
                          {RK_FACT_EXACTLY, rk_digit(5) | rk_digit(6), 1}};
  g_autofree char *words = tell_next(&board, notes, G_N_ELEMENTS(notes));
  g_assert_cmpstr(words, ==, "Row 1 has no right digit. So 2, 3 and 4 are out.");
}

static void test_nothing_follows(void) {
  Board board;
  read_board(&board, (RkCodeRules){RK_CODE_SIZE_DEFAULT}, "1234=11");
  g_assert_null(tell_next(&board, NULL, 0));
  read_board(&board, (RkCodeRules){RK_CODE_SIZE_DEFAULT}, "1234=0 1235=20");
  g_assert_null(tell_next(&board, NULL, 0));
}

static void test_padlock(void) {
  Board board;
  read_board(&board, (RkCodeRules){{3, 10}}, "682=10 614=1 206=2 738=0 780=1");
  g_assert_cmpint(check_proof(&board.position, rk_reason_solution(&board.position), ~(RkCells)0),
                  ==, RK_REASON_ONE_ROW);
}

static void test_hardest_steps(void) {
  static const struct {
    RkCodeRules rules;
    const char *rows;
    bool is_listed;
  } cases[] = {
      {{{4, 10}}, "8456=1 0983=2 8072=11 3579=11", false},
      {{{4, 6, true}}, "0545=11 0004=1 3553=11 5434=12", false},
      {{{4, 6, true}}, "2340=11 1034=11 1402=11", true},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    Board board;
    read_board(&board, cases[i].rules, cases[i].rows);
    RkProof proof = rk_reason_all(&board.position);
    bool is_listed = false;
    for (int link = 0; link < proof.count; link++)
      is_listed = is_listed || proof.links[link].inference.idea == RK_IDEA_LIST_CODES;
    g_assert_cmpint(is_listed, ==, cases[i].is_listed);
    g_assert_cmpint(check_proof(&board.position, proof, ~(RkCells)0), ==, RK_REASON_CASES);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/1976-game", test_1976_game);
  g_test_add_func("/board-game", test_board_game);
  g_test_add_func("/calculator", test_calculator);
  g_test_add_func("/every-size", test_every_size);
  g_test_add_func("/large-sizes", test_large_sizes);
  g_test_add_func("/one-step-at-a-time", test_one_step_at_a_time);
  g_test_add_func("/counts-across-rows", test_counts_across_rows);
  g_test_add_func("/believes-only-what-follows", test_believes_only_what_follows);
  g_test_add_func("/nothing-follows", test_nothing_follows);
  g_test_add_func("/padlock", test_padlock);
  g_test_add_func("/hardest-steps", test_hardest_steps);
  return g_test_run();
}
