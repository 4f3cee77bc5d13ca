/* The modes of the Mastermind tab, and what they have in common. */
#pragma once

#include "app/common/play/mode.h"
#include "draw/mastermind/scene.h"

#define RK_MASTERMIND_SETTINGS "mastermind"

extern const RkMode rk_you_guess_mode;
extern const RkMode rk_puzzles_mode;
extern const RkMode rk_two_players_mode;
extern const RkMode rk_computer_guesses_mode;
extern const RkMode rk_strategies_mode;

/* The scene of a record, at rest, for RkMode.compose to finish. It borrows the record's state. */
RkCodeScene rk_code_mode_scene(const RkRecord *record);

/* For the fields of RkMode by the same names. */
char *rk_code_mode_describe_move(const void *before, const RkMove *move, const void *after);
char *rk_code_mode_share_grid(const RkRecord *record);
double rk_code_mode_optimal_guesses(const RkRules *rules);

/* For the modes in which a person guesses. */
extern const RkKeyHelp rk_code_mode_keys[];
