#include "app/mode.h"

#include "app/balance/modes.h"
#include "app/mastermind/modes.h"
#include "app/rollers/modes.h"
#include "app/sums/sums-mode.h"

const RkMode *const rk_modes[] = {
    /* High Rollers */
    &rk_show_mode,
    &rk_big_numbers_mode,
    &rk_box_mode,
    &rk_sums_mode,

    /* Balance */
    &rk_high_low_mode,
    &rk_weigh_mode,

    /* Mastermind */
    &rk_you_guess_mode,
    &rk_two_players_mode,
    &rk_computer_guesses_mode,
    &rk_strategies_mode,

    NULL,
};
