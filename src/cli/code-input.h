/* Reading Mastermind sizes, codes and clues. On false, the cause has been printed. */
#pragma once

#include "cli/cli.h"
#include "model/solver/code.h"

#define RK_CLI_SIZE_SYNOPSIS "[--length 4] [--symbols 10] [--first 0] [--repeats] [--calculator]"

/* rk_cli_parse() with the options of RK_CLI_SIZE_SYNOPSIS, which fill `rules`, and with those in
 * `extra` unless that is NULL. */
gboolean rk_cli_parse_sized(RkCall *call, const GOptionEntry *extra, int min_args, int max_args,
                            RkCodeRules *rules);

/* Any three to six digits. */
gboolean rk_cli_read_code(const char *what, const char *word, RkCode *code);

/* Reads each GUESS=SCORE, like 0123=11 or 0123=1A1B, into a position that has its rules. Some code
 * has to fit them all. The caller frees `clues`, even on failure. */
gboolean rk_cli_read_clues(const char *const *words, RkCodePosition *position, RkClue **clues);
