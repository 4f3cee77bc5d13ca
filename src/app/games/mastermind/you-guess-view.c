/* You Guess is the plain board. */
#include <glib/gi18n.h>

#include "app/games/mastermind/code-view.h"
#include "app/games/mastermind/help.h"
#include "app/games/mastermind/modes.h"
#include "app/games/mastermind/options.h"

G_DECLARE_FINAL_TYPE(RkYouGuessView, rk_you_guess_view, RK, YOU_GUESS_VIEW, RkCodeView)

struct _RkYouGuessView {
  RkCodeView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkYouGuessView, rk_you_guess_view, RK_TYPE_CODE_VIEW)

static void rk_you_guess_view_class_init(RkYouGuessViewClass *klass) {
}

static void rk_you_guess_view_init(RkYouGuessView *self) {
}

const RkMode rk_you_guess_mode = {
    .id = "mastermind",
    .tab = RK_TAB_MASTERMIND,
    .title = N_("You Guess"),
    .full_title = N_("Mastermind"),
    .game = &rk_you_guess_game,
    .score_words = &rk_guess_score_words,
    .view_type = rk_you_guess_view_get_type,
    .has_daily = TRUE,
    .help = rk_you_guess_help,
    .keys = rk_code_mode_keys,
    .presets = &rk_code_presets,
    .describe_move = rk_code_mode_describe_move,
    .share_grid = rk_code_mode_share_grid,
    .optimal_guesses = rk_code_mode_optimal_guesses,
};
