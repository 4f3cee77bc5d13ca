/* How to Play, for each mode of the Mastermind tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkHelpStep rk_you_guess_help[];
extern const RkHelpStep rk_puzzles_help[];
extern const RkHelpStep rk_two_players_help[];
extern const RkHelpStep rk_computer_guesses_help[];
extern const RkHelpStep rk_strategies_help[];
