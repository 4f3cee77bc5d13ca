#include "app/mode.h"

/* High Rollers */

/* Sums and Balance */

/* Mastermind */

const RkMode *const rk_modes[] = {
    /* High Rollers */

    /* Sums and Balance */

    /* Mastermind */

    /* The end */
    NULL,
};
