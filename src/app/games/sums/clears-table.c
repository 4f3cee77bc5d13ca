#include "app/games/sums/clears-table.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/widgets/number-entry.h"
#include "app/games/rollers/modes.h"
#include "draw/label.h"
#include "draw/sums/clears-scene.h"
#include "model/rollers/big-numbers.h"
#include "model/rollers/box.h"
#include "model/rollers/show.h"

enum {
  BOARD_FULL,
  BOARD_SHOW,
  BOARD_BIG_NUMBERS,
  BOARD_BOX,
};

/* NULL for the full board. */
static const RkMode *mode_of(int board) {
  static const RkMode *const modes[RK_N_CLEARS_BOARDS] = {NULL, &rk_show_mode, &rk_big_numbers_mode,
                                                          &rk_box_mode};
  return modes[board];
}

static const char *name_of(int board) {
  return mode_of(board) != NULL ? _(mode_of(board)->title) : _("Full Board");
}

static char *format_chance(int ways) {
  return rk_format_percent((double)ways / RK_DICE_WAYS, 1);
}

static RkClearsScene scene_of(RkGameView *view, int board) {
  RkClearsScene scene = {rk_tiles_up_to(RK_BOARD_TILES), RK_BOARD_TILES, board, RK_NO_SPOT,
                         .bad_roll = _("bad roll")};
  for (int i = 0; i < RK_N_TOTALS; i++) {
    g_autofree char *chance = format_chance(rk_dice_ways(2, RK_LOWEST_TOTAL + i));
    RK_LABEL_COPY(scene.chances[i], chance);
  }
  const RkRecord *game =
      mode_of(board) != NULL ? rk_game_view_get_other_game(view, mode_of(board)) : NULL;
  if (game == NULL)
    return scene;

  const void *state = game->state;
  if (board == BOARD_SHOW) {
    scene.tiles = rk_show_rack(&((const RkShow *)state)->position)->tiles;
  } else if (board == BOARD_BIG_NUMBERS) {
    scene.tiles = ((const RkBigNumbers *)state)->round.rack.tiles;
  } else {
    scene.tiles = ((const RkBox *)state)->position.rack.tiles;
    scene.highest_tile = ((const RkBox *)state)->position.n_tiles;
  }
  return scene;
}

void rk_clears_table_compose(RkGameView *view, RkCanvas *canvas, int board, int hovered) {
  g_return_if_fail(board >= 0 && board < RK_N_CLEARS_BOARDS);
  RkClearsScene scene = scene_of(view, board);
  scene.hovered = hovered;
  for (int i = 0; i < RK_N_CLEARS_BOARDS; i++)
    scene.boards[i] = name_of(i);
  rk_compose_clears(canvas, &scene);
}

void rk_clears_table_picture(RkCanvas *canvas) {
  RkClearsScene scene = scene_of(NULL, BOARD_FULL);
  scene.tiles = rk_tile(1) | rk_tile(3) | rk_tile(4) | rk_tile(7) | rk_tile(8);
  rk_compose_clears(canvas, &scene);
}

static char *describe_total(const RkClearsScene *scene, int total) {
  g_autofree char *clears = rk_clears_text(scene->tiles, total, ", ");
  /* Translators: a total of two dice, its chance like 11.1%, and the sets of tiles that make it */
  return g_strdup_printf(_("Total %d, chance %s: %s"), total,
                         scene->chances[total - RK_LOWEST_TOTAL],
                         clears[0] != '\0' ? clears : scene->bad_roll);
}

void rk_clears_table_describe(RkGameView *view, int board, int spot, RkSpotState *state) {
  if (spot >= RK_CLEARS_SPOT_TOTAL) {
    const RkClearsScene scene = scene_of(view, board);
    state->name = describe_total(&scene, spot - RK_CLEARS_SPOT_TOTAL);
    return;
  }
  state->name = g_strdup_printf(_("Clears: %s"), name_of(spot - RK_CLEARS_SPOT_BOARD));
  state->pressed = spot - RK_CLEARS_SPOT_BOARD == board;
}

char *rk_clears_table_status(RkGameView *view, int board) {
  const RkTiles tiles = scene_of(view, board).tiles;
  int count = 0;
  for (int total = RK_LOWEST_TOTAL; total <= RK_MAX_ROLL; total++)
    count += rk_tiles_clears(tiles, total).count;
  const int bad_ways = rk_dice_bad_ways(2, tiles);
  g_autofree char *chance = format_chance(bad_ways);
  /* Translators: a clear is a set of tiles that one roll can take away */
  g_autofree char *clears = g_strdup_printf(ngettext("%d clear.", "%d clears.", count), count);
  g_autofree char *risk = g_strdup_printf(_("Chance of a bad roll: %s."), chance);
  return g_strjoin(" ", clears, bad_ways > 0 ? risk : _("No roll is bad."),
                   _("Pick another board to compare."), NULL);
}

static void add_csv_rows(GString *text, RkTiles tiles, int total, char joint) {
  g_autofree char *all = rk_clears_text(tiles, total, " ");
  g_auto(GStrv) clears = g_strsplit(all, " ", -1);
  for (char **clear = clears; *clear != NULL; clear++)
    g_string_append_printf(text, "%d%c%d%c%s\n", total, joint, rk_dice_ways(2, total), joint,
                           *clear);
}

char *rk_clears_table_text(RkGameView *view, int board, gboolean as_csv) {
  const RkClearsScene scene = scene_of(view, board);
  const char joint = rk_habit() == RK_HABIT_COMMA ? ';' : ',';
  GString *text = g_string_new(NULL);
  if (as_csv)
    g_string_printf(text, "total%crolls_in_36%cclear\n", joint, joint);
  for (int total = RK_LOWEST_TOTAL; total <= RK_MAX_ROLL; total++) {
    g_autofree char *line = describe_total(&scene, total);
    if (as_csv)
      add_csv_rows(text, scene.tiles, total, joint);
    else
      g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, FALSE);
}
