#include "app/mode.h"

/* High Rollers */

/* Sums and Balance */

/* Mastermind */
#include "app/mastermind/modes.h"

const RkMode *const rk_modes[] = {
    /* High Rollers */

    /* Sums and Balance */

    /* Mastermind */
    &rk_you_guess_mode,
    &rk_two_players_mode,
    &rk_computer_guesses_mode,
    &rk_strategies_mode,

    /* The end */
    NULL,
};
