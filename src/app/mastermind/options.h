/* The options that the Mastermind modes share: their presets, their words and their rows. */
#pragma once

#include "app/mode.h"
#include "model/mastermind/mastermind.h"

typedef struct {
  RkCodeSize size;
  const char *title; /* N_() */
} RkCodePreset;

#define RK_N_CODE_PRESETS 4
extern const RkCodePreset rk_code_presets[RK_N_CODE_PRESETS];

char *rk_code_mode_describe_size(const RkRules *rules);

/* The size and the limit on guesses. */
char *rk_code_mode_describe_rules(const RkRules *rules);

void rk_code_mode_add_preferences(AdwPreferencesGroup *group, GSettings *settings);
