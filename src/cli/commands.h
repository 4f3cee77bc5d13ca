/* Every command of reckoner-cli. */
#pragma once

#include "cli/cli.h"

/* High Rollers */

/* Sums and Balance */

/* Mastermind */

/* Records */
extern const RkCommand rk_replay_command;
