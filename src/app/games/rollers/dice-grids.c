#include "app/games/rollers/dice-grids.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"
#include "draw/label.h"

static char *word_count(RkOutlook outlook, RkFate fate) {
  const int count = rk_outlook_count(outlook, fate);
  const gulong n = (gulong)count;
  /* Translators: these count the rolls of the dice, in the key to a grid. Keep them short. */
  if (fate == RK_FATE_FITS)
    return g_strdup_printf(ngettext("%d roll fits", "%d rolls fit", n), count);
  if (fate == RK_FATE_FINISHES)
    return g_strdup_printf(ngettext("%d clears it all", "%d clear it all", n), count);
  if (fate == RK_FATE_INSURED)
    return g_strdup_printf(ngettext("%d insured double", "%d insured doubles", n), count);
  if (outlook.has_marker)
    return g_strdup_printf(ngettext("%d costs a marker", "%d cost a marker", n), count);
  return g_strdup_printf(ngettext("%d roll fails", "%d rolls fail", n), count);
}

void rk_grid_figure_init(RkGridFigure *figure, RkOutlook outlook) {
  g_autoptr(GString) counts = g_string_new("");
  memset(figure, 0, sizeof *figure);
  figure->grid.outlook = outlook;
  for (RkFate fate = 0; fate < RK_N_FATES; fate++) {
    if (rk_outlook_count(outlook, fate) == 0)
      continue;
    g_autofree char *words = word_count(outlook, fate);
    RK_LABEL_COPY(figure->grid.key[fate], words);
    rk_add_item(counts, words);
  }
  RK_LABEL_COPY(figure->description, counts->str);
  figure->spec = (RkFigureSpec){rk_paint_keyed_grid, &figure->grid, sizeof figure->grid,
                                RK_KEYED_GRID_HEIGHT, figure->description};
}

void rk_grid_figure_shrink(RkGridFigure *figure) {
  figure->spec =
      (RkFigureSpec){rk_paint_small_grid,  &figure->grid.outlook, sizeof figure->grid.outlook,
                     RK_SMALL_GRID_HEIGHT, figure->description,   .is_square = TRUE};
}

void rk_add_reason_grids(RkPanel *panel, const RkClearReason *reason) {
  if (reason->why == RK_WHY_NONE || reason->why == RK_WHY_TIE)
    return;
  RkGridPair pair = {{reason->telling[0], reason->telling[1]}};
  /* Translators: the key to a grid: what a roll does to the board. Keep these short. */
  static const char *const key[RK_N_FATES] = {N_("Fits"), N_("Clears it all"), N_("Insured double"),
                                              N_("Fails")};
  for (RkFate fate = 0; fate < RK_N_FATES; fate++)
    RK_LABEL_COPY(pair.key[fate], _(key[fate]));
  g_autoptr(GString) description = g_string_new("");
  for (int i = 0; i < 2; i++) {
    const RkOutlook outlook = reason->telling[i];
    const int fails = rk_outlook_count(outlook, RK_FATE_FAILS);
    g_autofree char *clear = rk_word_tiles(reason->clears[i]);
    g_autofree char *tiles = rk_word_standing_tiles(outlook.tiles);
    /* Translators: over a grid of rolls; %s is tiles, like “3 + 5”. Keep these short. */
    g_autofree char *title =
        g_strdup_printf(reason->n_ahead > 0 ? _("%s, later") : _("After %s"), clear);
    g_autofree char *count =
        g_strdup_printf(ngettext("%d in %d fails", "%d in %d fail", (gulong)fails), fails,
                        rk_outlook_n_rolls(outlook));
    RK_LABEL_COPY(pair.titles[i], title);
    RK_LABEL_COPY(pair.boards[i], tiles);
    RK_LABEL_COPY(pair.counts[i], count);
    rk_add_item(description, title);
    rk_add_item(description, count);
  }
  rk_panel_add_figure(panel, &(RkFigureSpec){rk_paint_grid_pair, &pair, sizeof pair,
                                             RK_GRID_PAIR_HEIGHT, description->str});
}
