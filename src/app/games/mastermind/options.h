/* The well-known sizes of code. */
#pragma once

#include "app/common/play/mode.h"
#include "model/mastermind/mastermind.h"

#define RK_N_CODE_PRESETS 4
extern const RkPresets rk_code_presets;
extern const RkPresets rk_puzzle_presets;

RkCodeSize rk_code_preset_size(guint preset);
