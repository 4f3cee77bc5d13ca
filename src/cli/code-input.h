/* Reading Mastermind sizes, codes and clues. On false, the cause has been printed. */
#pragma once

#include "cli/cli.h"
#include "model/solver/code.h"

#define RK_CLI_SIZE_SYNOPSIS "[--length 4] [--symbols 10] [--first 0] [--repeats] [--calculator]"

/* rk_cli_parse() with the options of RK_CLI_SIZE_SYNOPSIS, which fill `rules`, and with `extra`
 * unless that is NULL. */
gboolean rk_cli_parse_sized(RkCall *call, const GOptionEntry *extra, int min_args, int max_args,
                            RkCodeRules *rules);

/* Any three to six digits. */
gboolean rk_cli_read_code(const char *what, const char *word, RkCode *code);

/* Puts together the clues that the shell has split, like 0123=1 bull 2 hits. */
GStrv rk_cli_gather_clues(const char *const *words);

/* GUESS=SCORE, like 0123=11 or 0123=1A1B. */
gboolean rk_cli_read_clue(RkCodeRules rules, const char *word, RkClue *clue);
