/* The commands for the dice games: clears and odds. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "model/rollers/box-players.h"
#include "model/rollers/show-players.h"

/* The options of `odds`, as typed. */
typedef struct {
  char *tiles;
  char *markers;
  char *their_markers;
  char *skill;
  char *one_die;
  char *scoring;
  char *beat;
  char *players;
  gboolean no_insurance;
} Options;

static void options_clear(Options *options) {
  g_free(options->tiles);
  g_free(options->markers);
  g_free(options->their_markers);
  g_free(options->skill);
  g_free(options->one_die);
  g_free(options->scoring);
  g_free(options->beat);
  g_free(options->players);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static GOptionEntry tiles_option(char **list) {
  static const char help[] = "The tiles standing, like 1,2,5 or 1-12 (default 1-9)";
  return (GOptionEntry){"tiles", 0, 0, G_OPTION_ARG_STRING, list, help, "LIST"};
}

static gboolean read_tiles(const char *list, int highest, RkTiles *tiles) {
  *tiles = rk_tiles_up_to(RK_BOARD_TILES);
  if (list == NULL ||
      (rk_tiles_read(rk_span(list), tiles) && rk_tiles_include(rk_tiles_up_to(highest), *tiles)))
    return TRUE;
  rk_cli_fail("--tiles must list different tiles from 1 to %d, like 1,2,5 or 1-%d, not \"%s\"",
              highest, highest, list);
  return FALSE;
}

static gboolean read_markers(const char *option, const char *word, int *markers) {
  return word == NULL || rk_cli_read_int(option, word, 0, RK_MAX_MARKERS, markers);
}

static gboolean read_skill(const char *word, double *skill) {
  if (word == NULL)
    return TRUE;
  g_autofree char *number = g_strdelimit(g_strstrip(g_strdup(word)), ",", '.');
  char *end = NULL;
  *skill = g_ascii_strtod(number, &end);
  if (end != number && g_str_equal(end, "%"))
    *skill /= 100;
  else if (end == number || *end != '\0')
    *skill = -1;
  if (*skill >= 0 && *skill <= 1)
    return TRUE;
  rk_cli_fail("--skill must be a chance from 0 to 1, like 0.75, not \"%s\"", word);
  return FALSE;
}

static gboolean read_box_rule(RkBoxRule index, const char *word, int32_t *value) {
  const RkRule *rule = &rk_box_game.rules[index];
  *value = rule->usual;
  if (word == NULL || rk_rule_read(rule, rk_span_trim(rk_span(word)), value))
    return TRUE;
  rk_cli_fail("--%s must be %s, %s or %s, not \"%s\"", rule->key, rule->options[0].word,
              rule->options[1].word, rule->options[2].word, word);
  return FALSE;
}

static gboolean is_absent(const char *game, const char *option, gboolean given) {
  if (given)
    rk_cli_fail("odds %s has no option %s", game, option);
  return !given;
}

static gboolean lacks_box_options(const char *game, const Options *options) {
  return is_absent(game, "--one-die", options->one_die != NULL) &&
         is_absent(game, "--scoring", options->scoring != NULL) &&
         is_absent(game, "--beat", options->beat != NULL) &&
         is_absent(game, "--players", options->players != NULL);
}

static gboolean lacks_show_options(const char *game, const Options *options) {
  return is_absent(game, "--their-markers", options->their_markers != NULL) &&
         is_absent(game, "--skill", options->skill != NULL);
}

static RkExit big_numbers_odds(const char *game, const Options *options) {
  RkSolo solo = {.insured = !options->no_insurance};
  if (!lacks_box_options(game, options) || !lacks_show_options(game, options) ||
      !read_tiles(options->tiles, RK_BOARD_TILES, &solo.tiles) ||
      !read_markers("--markers", options->markers, &solo.markers))
    return RK_EXIT_BAD_INPUT;
  rk_cli_print_fraction("win", rk_solo_advise(solo, 0).value);
  return RK_EXIT_OK;
}

/* A score by digits can be too long for rk_cli_read_int(). */
static gboolean read_score(const char *word, int64_t *score) {
  if (rk_span_to_int(rk_span_trim(rk_span(word)), score) && *score >= 0)
    return TRUE;
  rk_cli_fail("--beat must be a score, which is a whole number from 0 up, not \"%s\"", word);
  return FALSE;
}

/* Seats the rival that the options ask for, if any. */
static gboolean read_rival(const Options *options, RkBoxPosition *position) {
  if (options->players != NULL &&
      !rk_cli_read_int("--players", options->players, 1, 2, &position->n_players))
    return FALSE;
  if (options->beat == NULL)
    return TRUE;
  if (options->players != NULL) {
    rk_cli_fail("--beat is for the last player and --players for the first: give one of them");
    return FALSE;
  }
  position->n_players = 2;
  position->player = 1;
  return read_score(options->beat, &position->scores[0]);
}

/* The smallest box that has those tiles. */
static RkTiles full_box(RkTiles tiles) {
  for (int size = RK_BOARD_TILES; size <= RK_BOARD_TILES + 1; size++)
    if (rk_tiles_include(rk_tiles_up_to(size), tiles))
      return rk_tiles_up_to(size);
  return rk_tiles_up_to(RK_MAX_TILE);
}

static RkExit box_odds(const char *game, const Options *options) {
  RkBoxPosition position = {.n_players = 1, .n_rounds = 1};
  RkTiles tiles;
  int32_t rule;
  int32_t scoring;
  if (!lacks_show_options(game, options) ||
      !is_absent(game, "--markers", options->markers != NULL) ||
      !is_absent(game, "--no-insurance", options->no_insurance) ||
      !read_tiles(options->tiles, RK_MAX_TILE, &tiles) ||
      !read_box_rule(RK_BOX_RULE_ONE_DIE, options->one_die, &rule) ||
      !read_box_rule(RK_BOX_RULE_SCORING, options->scoring, &scoring) ||
      !read_rival(options, &position))
    return RK_EXIT_BAD_INPUT;
  position.one_die = (RkOneDie)rule;
  position.scoring = (RkBoxGoal)scoring;
  position.first_tiles = full_box(tiles);
  rk_cli_print_fraction("win", rk_box_advise_turn(tiles, position.one_die, RK_BOX_SHUT, 0).value);
  rk_cli_print_fraction("score",
                        rk_box_advise_turn(tiles, position.one_die, position.scoring, 0).value);
  if (position.n_players == 1)
    return RK_EXIT_OK;
  RkBoxStakes *stakes = rk_box_stakes_new(&position, tiles);
  rk_cli_print_fraction(
      "share",
      rk_box_advise_to_win(tiles, position.one_die, position.scoring, stakes->shares, 0).value);
  free(stakes);
  return RK_EXIT_OK;
}

static RkExit show_odds(const char *game, const Options *options) {
  RkDuel duel = {.insured = !options->no_insurance, .skill = RK_EVEN_SKILL};
  if (!lacks_box_options(game, options) ||
      !read_tiles(options->tiles, RK_BOARD_TILES, &duel.tiles) ||
      !read_markers("--markers", options->markers, &duel.my_markers) ||
      !read_markers("--their-markers", options->their_markers, &duel.their_markers) ||
      !read_skill(options->skill, &duel.skill))
    return RK_EXIT_BAD_INPUT;
  const RkDuelOdds odds = rk_duel_odds(duel);
  rk_cli_print_fraction("win", odds.before_toss_up);
  rk_cli_print_fraction("roll", odds.if_i_roll);
  rk_cli_print_fraction("pass", odds.if_they_roll);
  return RK_EXIT_OK;
}

static RkExit odds(RkCall *call) {
  g_auto(Options) options = {0};
  const GOptionEntry entries[] = {
      tiles_option(&options.tiles),
      {"markers", 0, 0, G_OPTION_ARG_STRING, &options.markers,
       "big-numbers, show: your insurance markers (default 0)", "N"},
      {"no-insurance", 0, 0, G_OPTION_ARG_NONE, &options.no_insurance,
       "big-numbers, show: doubles earn no marker, as in 1974"},
      {"their-markers", 0, 0, G_OPTION_ARG_STRING, &options.their_markers,
       "show: your opponent's markers (default 0)", "N"},
      {"skill", 0, 0, G_OPTION_ARG_STRING, &options.skill,
       "show: your chance to win a toss-up (default 0.5)", "P"},
      {"one-die", 0, 0, G_OPTION_ARG_STRING, &options.one_die,
       "shut-the-box: never, low-total or no-high (default)", "RULE"},
      {"scoring", 0, 0, G_OPTION_ARG_STRING, &options.scoring,
       "shut-the-box: sum (default), count or digits", "SCORING"},
      {"beat", 0, 0, G_OPTION_ARG_STRING, &options.beat,
       "shut-the-box: also the last player's share of the win, against this score", "SCORE"},
      {"players", 0, 0, G_OPTION_ARG_STRING, &options.players,
       "shut-the-box: with 2, also the first player's share of the win", "N"},
      G_OPTION_ENTRY_NULL,
  };
  if (!rk_cli_parse(call, entries, 1, 1))
    return RK_EXIT_BAD_INPUT;

  const char *game = call->args[0];
  if (rk_span_is(rk_span(game), rk_big_numbers_game.id))
    return big_numbers_odds(game, &options);
  if (rk_span_is(rk_span(game), rk_box_game.id))
    return box_odds(game, &options);
  if (rk_span_is(rk_span(game), rk_show_game.id))
    return show_odds(game, &options);
  return rk_cli_fail("the game must be big-numbers, shut-the-box or show, not \"%s\"", game);
}

static RkExit clears(RkCall *call) {
  g_autofree char *list = NULL;
  const GOptionEntry entries[] = {tiles_option(&list), G_OPTION_ENTRY_NULL};
  int total;
  RkTiles tiles;
  if (!rk_cli_parse(call, entries, 1, 1) ||
      !rk_cli_read_int("the roll", call->args[0], 1, RK_MAX_ROLL, &total) ||
      !read_tiles(list, RK_MAX_TILE, &tiles))
    return RK_EXIT_BAD_INPUT;

  const RkClears found = rk_tiles_clears(tiles, total);
  for (int i = 0; i < found.count; i++) {
    RkText line = {0};
    rk_tiles_write(found.sets[i], &line);
    puts(line.chars);
    free(line.chars);
  }
  return RK_EXIT_OK;
}

const RkCommand rk_clears_command = {
    "clears",
    "ROLL [--tiles LIST]",
    "List every set of tiles that adds up to a roll",
    clears,
};

const RkCommand rk_odds_command = {
    "odds",
    "big-numbers|shut-the-box|show [--tiles LIST] [OPTION...]",
    "Print the exact chances in a dice game, with best play",
    odds,
};
