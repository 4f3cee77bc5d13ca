/* The commands that explain Mastermind's rows, and that make its puzzles. */
#include <stdlib.h>

#include "cli/code-input.h"
#include "cli/commands.h"
#include "model/puzzles/generate.h"
#include "model/reasoner/link-words.h"
#include "model/reasoner/reasoner.h"

static void print_numbered(const char *name, int number, RkText text) {
  g_autofree char *key = g_strdup_printf("%s %d", name, number);
  rk_cli_print_text(key, text.chars);
  free(text.chars);
}

static RkText write_step(const RkCodePosition *position, const RkProof *proof, int first) {
  g_autofree bool *rows = g_new(bool, position->clue_count + 1);
  RkText text = {0};
  rk_step_find_rows(proof, first, position, rows);
  for (size_t row = 0; row < position->clue_count; row++) {
    if (!rows[row])
      continue;
    rk_text_add(&text, text.length > 0 ? "," : "");
    rk_text_add_uint(&text, row + 1);
  }
  rk_text_add(&text, text.length > 0 ? " =>" : "- =>");
  RkFact facts[RK_MAX_LINK_FACTS];
  const int n_facts = rk_link_facts(&proof->links[rk_proof_step_end(proof, first) - 1], facts);
  for (int i = 0; i < n_facts; i++) {
    rk_text_add_char(&text, ' ');
    rk_fact_write(facts[i], &text);
  }
  return text;
}

static RkExit explain(RkCall *call) {
  RkCodePosition position = {0};
  if (!rk_cli_parse_sized(call, NULL, 0, G_MAXINT, &position.rules))
    return RK_EXIT_BAD_INPUT;
  g_autofree RkClue *clues = NULL;
  if (!rk_cli_read_clues(call->args, &position, &clues))
    return RK_EXIT_BAD_INPUT;

  RkProof proof = rk_reason_all(&position);
  for (int first = 0, number = 1; first < proof.count; number++) {
    RkText why = {0};
    print_numbered("step", number, write_step(&position, &proof, first));
    for (const int end = rk_proof_step_end(&proof, first); first < end; first++)
      rk_write_link((RkWriter){NULL, &why}, &position, &proof.links[first]);
    print_numbered("why", number, why);
  }
  rk_proof_clear(&proof);
  rk_cli_print_int("codes", rk_code_filter(&position, NULL, 0));
  return RK_EXIT_OK;
}

static void print_puzzle(const RkPuzzle *puzzle) {
  char digits[RK_CODE_TEXT_SIZE];
  for (int row = 0; row < puzzle->n_clues; row++) {
    RkText clue = {0};
    rk_text_add(&clue, rk_code_format(puzzle->clues[row].guess, digits));
    rk_text_add_char(&clue, '=');
    rk_text_add_int(&clue, rk_score_number(puzzle->clues[row].score));
    print_numbered("clue", row + 1, clue);
  }
  rk_cli_print_text("answer", rk_code_format(puzzle->answer, digits));
  rk_cli_print_int("level", puzzle->grade.level);
}

static RkExit puzzle(RkCall *call) {
  g_autofree char *level_word = NULL;
  g_autofree char *lesson_word = NULL;
  g_autofree char *seed_word = NULL;
  const GOptionEntry options[] = {
      {"level", 0, 0, G_OPTION_ARG_STRING, &level_word, "How hard it is, 1 to 5", "1"},
      {"lesson", 0, 0, G_OPTION_ARG_STRING, &lesson_word, "The idea that level 1 teaches, 1 to 5",
       "1"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_word, "Which puzzle; by chance if not given", "N"},
      {NULL},
  };
  RkCodeRules rules;
  int level = RK_REASON_ONE_ROW;
  int lesson = 1;
  uint64_t seed = g_random_int();
  if (!rk_cli_parse_sized(call, options, 0, 0, &rules) ||
      (level_word != NULL &&
       !rk_cli_read_int("--level", level_word, RK_REASON_ONE_ROW, RK_REASON_CASES, &level)) ||
      (lesson_word != NULL && !rk_cli_read_int("--lesson", lesson_word, 1, RK_N_LESSONS, &lesson)))
    return RK_EXIT_BAD_INPUT;
  if (lesson_word != NULL && level != RK_REASON_ONE_ROW)
    return rk_cli_fail("--lesson is for --level 1");
  if (seed_word != NULL && !rk_span_to_uint(rk_span_trim(rk_span(seed_word)), &seed))
    return rk_cli_fail("--seed must be a whole number from 0 to %" G_GUINT64_FORMAT ", not \"%s\"",
                       G_MAXUINT64, seed_word);

  const RkPuzzleGrade wanted = {(RkReasonLevel)level, (RkLesson)(lesson - 1)};
  const RkPuzzle made = rk_puzzle_generate(rules, wanted, seed);
  if (made.grade.level != wanted.level)
    rk_cli_note("found no puzzle of level %d in this size, so this one is level %d", level,
                made.grade.level);
  print_puzzle(&made);
  g_autofree char *used = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)seed);
  rk_cli_print_text("seed", used);
  return RK_EXIT_OK;
}

const RkCommand rk_explain_command = {
    "explain",
    RK_CLI_SIZE_SYNOPSIS " [GUESS=SCORE...]",
    "Print what follows from the scores, step by step and with the reasons",
    explain,
};

const RkCommand rk_puzzle_command = {
    "puzzle",
    RK_CLI_SIZE_SYNOPSIS " [--level 1] [--lesson 1] [--seed N]",
    "Print scored rows that exactly one code fits, and that code",
    puzzle,
};
