/* The best seasons of The Show, pieced together from the results of their matches. */
#pragma once

#include "model/date.h"
#include "model/rollers/challengers.h"

#define RK_N_BEST_SEASONS 5

typedef struct {
  int beaten; /* RK_N_MACHINES once it is won */
  int losses;
  int64_t dollars;
  RkDate date;     /* of its last match */
  bool had_help;   /* in any match */
  bool was_joined; /* part of the way up, as from a game code */
} RkSeason;

typedef struct {
  int beaten; /* before this match, as are the losses */
  int losses;
  bool is_won;
  bool had_help;
  int64_t dollars;
  RkDate date;
} RkSeasonMatch;

/* Zeroed, it has none. */
typedef struct {
  int count;
  RkSeason best[RK_N_BEST_SEASONS];
  bool is_open; /* `latest` is not in `best` yet, since more matches may follow */
  RkSeason latest;
} RkSeasons;

/* Takes the matches in the order of play. After the last, rk_seasons_close() completes `best`. */
void rk_seasons_add(RkSeasons *seasons, RkSeasonMatch match);
void rk_seasons_close(RkSeasons *seasons);
