#include "app/balance/modes.h"

#include <glib/gi18n.h>

#include "app/balance/high-low-words.h"
#include "app/balance/weigh-words.h"
#include "app/rows.h"
#include "model/balance/weigh.h"

/* `guesses` ends on 0. */
static void picture_game(RkCanvas *canvas, const int *guesses, int cursor) {
  RkHighLow game = {.secret = 38};
  for (; *guesses != 0; guesses++) {
    const RkMove move = rk_high_low_move(*guesses);
    rk_game_play(&rk_high_low_game, &game, &move);
  }
  RkHighLowScene scene = rk_high_low_captioned_scene(&game);
  scene.tally[0] = '\0';
  scene.line.cursor = cursor;
  rk_compose_high_low(canvas, &scene);
}

static void picture_first_guess(RkCanvas *canvas) {
  picture_game(canvas, (const int[]){80, 0}, 0);
}

static void picture_closing_in(RkCanvas *canvas) {
  picture_game(canvas, (const int[]){80, 62, 25, 0}, 43);
}

static void picture_win(RkCanvas *canvas) {
  picture_game(canvas, (const int[]){80, 62, 25, 43, 38, 0}, 0);
}

static const RkHelpStep high_low_help[] = {
    {N_("Find the hidden weight"),
     N_("The red weight is a whole number from 10 to 99. Type a guess, or pick one on the number "
        "line, and press Weigh. Your guess goes on the left pan, and the heavier side sinks."),
     picture_first_guess},
    {N_("Close in"),
     N_("The sign on the pillar compares the pans, even when they look level. The gold stretch of "
        "the line is what is left. Guess its middle every time, and seven guesses are enough."),
     picture_closing_in},
    {N_("Read the tilt"),
     N_("The further off you are, the steeper the beam: each mark on the dial stands for about 5. "
        "Easy allows 25 guesses, Medium 15 and Hard 10. Expert allows only 4, so there you need "
        "the dial."),
     picture_win},
    {NULL},
};

static const RkKeyHelp high_low_keys[] = {
    {"0...9", N_("Type a guess")},
    {"Left Right", N_("Lower or higher by 1")},
    {"Page_Down Page_Up", N_("Lower or higher by 10")},
    {"Return", N_("Weigh the guess")},
    {NULL},
};

static const char *level_name(int level) {
  static const char *const names[RK_N_HIGH_LOW_LEVELS] = {N_("Easy"), N_("Medium"), N_("Hard"),
                                                          N_("Expert")};
  return _(names[level]);
}

static void add_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  g_auto(GStrv) labels = g_new0(char *, RK_N_HIGH_LOW_LEVELS + 1);
  for (RkHighLowLevel level = 0; level < RK_N_HIGH_LOW_LEVELS; level++) {
    const int guesses = rk_high_low_allowance(level);
    /* Translators: %s is a level, like Easy */
    labels[level] = g_strdup_printf(ngettext("%s: %d guess", "%s: %d guesses", guesses),
                                    level_name(level), guesses);
  }
  rk_rows_add_choice(group, settings, "high-low-level", _("Level"), NULL,
                     (const char *const *)labels);
}

static char *describe_rules(const RkRules *rules) {
  return g_strdup(level_name(rules->values[RK_HIGH_LOW_RULE_LEVEL]));
}

/* Without the verdict, which for a guess that was never made would tell of the secret. */
static char *describe_move(const void *before, const RkMove *move, const void *after) {
  return g_strdup_printf(_("Weigh %d"), (int)move->values[0]);
}

/* Which way each guess was off would narrow the secret down, so the grid only counts them. */
static char *share_grid(const RkRecord *record) {
  const RkWeighings *seen = &((const RkHighLow *)record->state)->seen;
  GString *grid = g_string_new(NULL);
  for (int i = 0; i < seen->count; i++)
    g_string_append(grid, seen->weighings[i].reading.tilt == RK_TILT_LEVEL ? "⚖️" : "🟨");
  return g_string_free(grid, FALSE);
}

static double optimal_guesses(const RkRules *rules) {
  const RkWeighings none = {(RkHighLowLevel)rules->values[RK_HIGH_LOW_RULE_LEVEL]};
  const RkHighLowAdvice advice = rk_high_low_advise(&none);
  return advice.reads_dial ? 0 : advice.expected;
}

const RkMode rk_high_low_mode = {
    .id = "high-low",
    .tab = RK_TAB_BALANCE,
    .title = N_("High-Low"),
    .game = &rk_high_low_game,
    .get_type = rk_high_low_view_get_type,
    .has_daily = TRUE,
    .help = high_low_help,
    .keys = high_low_keys,
    .add_preferences = add_preferences,
    .describe_rules = describe_rules,
    .describe_move = describe_move,
    .share_grid = share_grid,
    .optimal_guesses = optimal_guesses,
};

static void picture_scale(RkCanvas *canvas, RkScale scale) {
  const RkWeighScene scene = rk_weigh_captioned_scene(&scale);
  rk_compose_weigh(canvas, &scene);
}

static void picture_tilt(RkCanvas *canvas) {
  picture_scale(canvas, rk_scale_of_wholes(30, 50, 100));
}

static void picture_past_limit(RkCanvas *canvas) {
  picture_scale(canvas, rk_scale_of_wholes(90, 10, 40));
}

static const RkHelpStep weigh_help[] = {
    {N_("Load the pans"),
     N_("Pull a pan down to make it heavier, or type its weight. Pull an end of the beam outwards "
        "for a longer arm. The tangent of the angle is the difference in weight divided by the "
        "arm, so a longer arm tilts less."),
     picture_tilt},
    {N_("The limit is 45°"),
     N_("When the weights differ by more than the arm is long, the beam stays on its end stop and "
        "the scale turns grey. You are told the true angle, and the shortest arm that would do."),
     picture_past_limit},
    {NULL},
};

static const RkKeyHelp weigh_keys[] = {
    {"0...9", N_("Type a value for the part in focus")},
    {"minus plus", N_("One step less or more")},
    {"Page_Down Page_Up", N_("Ten steps less or more, in a field")},
    {NULL},
};

const RkMode rk_weigh_mode = {
    .id = "weigh",
    .tab = RK_TAB_BALANCE,
    .title = N_("Weigh"),
    .game = &rk_weigh_game,
    .get_type = rk_weigh_view_get_type,
    .help = weigh_help,
    .keys = weigh_keys,
};
