/* The modes of the Mastermind tab, and what their entries share. */
#pragma once

#include "app/mode.h"
#include "model/mastermind/mastermind.h"

#define RK_MASTERMIND_SETTINGS "mastermind"

extern const RkMode rk_you_guess_mode;
extern const RkMode rk_two_players_mode;
extern const RkMode rk_computer_guesses_mode;
extern const RkMode rk_strategies_mode;

typedef struct {
  RkCodeSize size;
  const char *title; /* N_() */
} RkCodePreset;

#define RK_N_CODE_PRESETS 4
extern const RkCodePreset rk_code_presets[RK_N_CODE_PRESETS];

char *rk_code_mode_describe_size(const RkRules *rules);

/* The size and the limit on guesses. */
char *rk_code_mode_describe_rules(const RkRules *rules);

char *rk_code_mode_describe_move(const void *before, const RkMove *move, const void *after);
char *rk_code_mode_share_grid(const RkRecord *record);
double rk_code_mode_optimal_guesses(const RkRules *rules);
void rk_code_mode_add_preferences(AdwPreferencesGroup *group, GSettings *settings);

/* For the modes in which a person guesses. */
extern const RkKeyHelp rk_code_mode_keys[];
