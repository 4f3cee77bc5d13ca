#include "model/rollers/seasons.h"

static bool is_better(const RkSeason *a, const RkSeason *b) {
  if (a->was_joined != b->was_joined)
    return b->was_joined;
  if (a->beaten != b->beaten)
    return a->beaten > b->beaten;
  if (a->had_help != b->had_help)
    return b->had_help;
  return a->losses != b->losses ? a->losses < b->losses : a->dollars > b->dollars;
}

void rk_seasons_close(RkSeasons *seasons) {
  const bool has_a_win = seasons->is_open && seasons->latest.beaten > 0;
  seasons->is_open = false;
  if (!has_a_win)
    return;
  int place = seasons->count;
  for (; place > 0 && is_better(&seasons->latest, &seasons->best[place - 1]); place--)
    if (place < RK_N_BEST_SEASONS)
      seasons->best[place] = seasons->best[place - 1];
  if (place < RK_N_BEST_SEASONS)
    seasons->best[place] = seasons->latest;
  seasons->count += seasons->count < RK_N_BEST_SEASONS;
}

void rk_seasons_add(RkSeasons *seasons, RkSeasonMatch match) {
  RkSeason *season = &seasons->latest;
  if (!seasons->is_open || season->beaten != match.beaten || season->losses != match.losses) {
    rk_seasons_close(seasons);
    *season = (RkSeason){match.beaten, match.losses, .was_joined = match.beaten + match.losses > 0};
    seasons->is_open = true;
  }
  season->beaten += match.is_won;
  season->losses += !match.is_won;
  /* A damaged line may hold any score. */
  season->dollars += match.dollars > 0 && match.dollars < INT32_MAX ? match.dollars : 0;
  season->date = match.date;
  season->had_help |= match.had_help;
}
