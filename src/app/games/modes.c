#include "app/games/modes.h"

#include "app/games/balance/modes.h"
#include "app/games/coins/mode.h"
#include "app/games/equations/mode.h"
#include "app/games/mastermind/modes.h"
#include "app/games/rollers/modes.h"
#include "app/games/sums/sums-mode.h"

const RkMode *const rk_modes[] = {
    /* High Rollers */
    &rk_show_mode,
    &rk_big_numbers_mode,
    &rk_box_mode,
    &rk_sums_mode,

    /* Balance */
    &rk_high_low_mode,
    &rk_odd_coin_mode,
    &rk_equations_mode,
    &rk_weigh_mode,

    /* Mastermind */
    &rk_you_guess_mode,
    &rk_puzzles_mode,
    &rk_two_players_mode,
    &rk_computer_guesses_mode,
    &rk_strategies_mode,

    NULL,
};

const RkMode *rk_mode_find(const char *id) {
  g_return_val_if_fail(id != NULL, NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if (g_str_equal((*mode)->id, id))
      return *mode;
  return NULL;
}

const RkMode *rk_tab_main_mode(RkTab tab) {
  g_return_val_if_fail(tab < RK_N_TABS, NULL);
  const RkMode *found = NULL;
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if ((*mode)->tab == tab && (found == NULL || (*mode)->is_main))
      found = *mode;
  return found;
}
