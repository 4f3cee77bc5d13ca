#include "app/mode.h"

/* High Rollers */
#include "app/rollers/modes.h"

/* Sums and Balance */
#include "app/balance/modes.h"
#include "app/sums/sums-mode.h"

/* Mastermind */
#include "app/mastermind/modes.h"

const RkMode *const rk_modes[] = {
    /* High Rollers */
    &rk_show_mode,
    &rk_big_numbers_mode,
    &rk_box_mode,

    /* Sums and Balance */
    &rk_sums_mode,
    &rk_high_low_mode,
    &rk_weigh_mode,

    /* Mastermind */
    &rk_you_guess_mode,
    &rk_two_players_mode,
    &rk_computer_guesses_mode,
    &rk_strategies_mode,

    /* The end */
    NULL,
};
