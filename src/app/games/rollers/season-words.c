#include "app/games/rollers/season-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "draw/rollers/season.h"
#include "model/rollers/seasons.h"

#define PROGRESS_HEIGHT 36

char *rk_word_rung(RkMachine machine) {
  return g_strdup_printf(_("Challenger %d of %d"), (int)machine + 1, RK_N_MACHINES);
}

char *rk_word_season(const RkShowPosition *position) {
  if (rk_show_season_is_won(position))
    return g_strdup(_("The season’s trophy"));
  const RkChallenger *challenger = rk_challenger(position->machine);
  GString *text = g_string_new("");
  g_autofree char *rung = rk_word_rung(position->machine);
  rk_add_item(text, rung);
  rk_add_item(text, _(challenger->name));
  rk_add_item(text, _(challenger->character));
  return g_string_free(text, FALSE);
}

void rk_tell_season(GString *text, const RkShowPosition *position) {
  g_return_if_fail(position->opponent == RK_OPPONENT_SEASON && rk_show_is_over(position));
  g_autofree char *total = rk_format_money(rk_show_total_dollars(position, RK_SIDE_PLAYER));
  if (rk_show_season_is_won(position))
    /* Translators: %s is money */
    rk_add_sentence(
        text, _("The trophy is yours, with %s in all! Statistics keeps your best seasons."), total);
  else if (position->turn == RK_SIDE_PLAYER)
    /* Translators: money, then the name of a machine, like “Abacus” */
    rk_add_sentence(text, _("You have %s in all. Next challenger: %s."), total,
                    _(rk_challenger((RkMachine)(position->machine + 1))->name));
  else
    rk_add_sentence(text, "%s", _("Your season goes on: win the rematch to climb the ladder."));
}

static RkSeasons find_seasons(const RkResults *results) {
  RkSeasons seasons = {0};
  for (int i = 0; i < results->count; i++) {
    const RkResult *result = &results->items[i];
    if (result->game == &rk_show_game && result->rules[RK_SHOW_RULE_OPPONENT] == RK_OPPONENT_SEASON)
      rk_seasons_add(&seasons, (RkSeasonMatch){
                                   .beaten = result->rules[RK_SHOW_RULE_BEATEN],
                                   .losses = result->rules[RK_SHOW_RULE_LOSSES],
                                   .is_won = result->outcome == RK_OUTCOME_WON,
                                   .had_help = result->standing != RK_STANDING_UNASSISTED,
                                   .dollars = result->dropped ? 0 : result->score,
                                   .date = result->date,
                               });
  }
  rk_seasons_close(&seasons);
  return seasons;
}

static void add_season(RkPanel *panel, const RkSeason *season) {
  g_autofree char *beaten = g_strdup_printf(
      ngettext("%d challenger beaten", "%d challengers beaten", (gulong)season->beaten),
      season->beaten);
  g_autofree char *losses = g_strdup_printf(
      ngettext("%d match lost", "%d matches lost", (gulong)season->losses), season->losses);
  g_autofree char *money = rk_format_money(season->dollars);
  g_autofree char *date = rk_format_date(season->date);
  g_autoptr(GString) detail = g_string_new(date);
  rk_add_item(detail, losses);
  if (season->had_help)
    /* Translators: this and the next are said of a season, in a list */
    rk_add_item(detail, _("with help"));
  if (season->was_joined)
    rk_add_item(detail, _("joined part of the way up"));
  const RkFigureSpec progress = {rk_paint_season_progress, &season->beaten, sizeof season->beaten,
                                 PROGRESS_HEIGHT, beaten};
  rk_panel_add_row(panel, &(RkPanelRow){season->beaten == RK_N_MACHINES ? _("Season won") : beaten,
                                        money, detail->str, .figure = &progress});
}

void rk_add_best_seasons(RkPanel *panel, const RkResults *results) {
  const RkSeasons seasons = find_seasons(results);
  if (seasons.count > 0)
    rk_panel_add_heading(panel, _("Best seasons"));
  for (int i = 0; i < seasons.count; i++)
    add_season(panel, &seasons.best[i]);
}
