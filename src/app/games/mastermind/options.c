#include "app/games/mastermind/options.h"

#include <glib/gi18n.h>

/* The values are in the order of the keys below, which begins as each game's table does. */
static const RkPreset sizes[RK_N_CODE_PRESETS + 1] = {
    {N_("1976 Game"), {4, 10, false}},
    {N_("Board Game"), {4, 6, true, 10}},
    /* Translators: four places, ten digits. */
    {N_("4 × 10, Repeats"), {4, 10, true}},
    /* Translators: five places, eight digits. */
    {N_("5 × 8, Repeats"), {5, 8, true}},
    /* Only for puzzles: the size of the padlock riddles. */
    {N_("Three Places"), {3, 10, false}},
};

static char *name_custom(const int32_t *values) {
  const int length = values[RK_MASTERMIND_LENGTH];
  const int symbols = values[RK_MASTERMIND_SYMBOLS];
  if (values[RK_MASTERMIND_REPEATS])
    /* Translators: the number of places, and of digits. */
    return g_strdup_printf(_("%1$d × %2$d, Repeats"), length, symbols);
  /* Translators: the number of places, and of digits. */
  return g_strdup_printf(_("%1$d × %2$d"), length, symbols);
}

#define FIRST_PRESETS(n)                                                                           \
  {                                                                                                \
    .title = N_("Code"), .keys = {"length", "symbols", "repeats", "limit"},                        \
    .n_folded = RK_MASTERMIND_REPEATS + 1, .items = sizes, .count = (n),                           \
    .name_custom = name_custom                                                                     \
  }

const RkPresets rk_code_presets = FIRST_PRESETS(RK_N_CODE_PRESETS);
const RkPresets rk_puzzle_presets = FIRST_PRESETS(G_N_ELEMENTS(sizes));

RkCodeSize rk_code_preset_size(guint preset) {
  g_return_val_if_fail(preset < RK_N_CODE_PRESETS, RK_CODE_SIZE_DEFAULT);
  const int32_t *values = sizes[preset].values;
  return (RkCodeSize){values[RK_MASTERMIND_LENGTH], values[RK_MASTERMIND_SYMBOLS],
                      values[RK_MASTERMIND_REPEATS] != 0};
}
