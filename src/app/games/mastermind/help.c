#include "app/games/mastermind/help.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/words.h"
#include "draw/label.h"
#include "draw/mastermind/board.h"
#include "draw/mastermind/layout.h"

typedef struct {
  RkMastermind board;
  RkCodeScene scene;
} Example;

static const RkCode guesses[] = {
    {4, {0, 1, 2, 3}},
    {4, {4, 5, 6, 7}},
    {4, {4, 2, 7, 1}},
};

/* The first `played` guesses of a game whose secret is the last. */
static void set_up(Example *example, int played, int rows) {
  example->board = (RkMastermind){.rules.size = RK_CODE_SIZE_DEFAULT,
                                  .phase = RK_MASTERMIND_AWAITS_GUESS,
                                  .secret = guesses[G_N_ELEMENTS(guesses) - 1]};
  for (int row = 0; row < played; row++)
    rk_mastermind_add_guess(&example->board, guesses[row]);
  rk_code_scene_init(&example->scene, &example->board);
  rk_word_label_scene(&example->scene);
  example->scene.banner[0] = '\0';     /* it would push the first row out of a small picture */
  example->scene.hides_points = false; /* the texts explain them */
  example->scene.most_rows = rows;
  example->scene.tool = RK_TOOL_PENCIL;
}

static void picture_drag(RkCanvas *canvas) {
  Example example;
  set_up(&example, 0, 2);
  rk_slots_type(&example.scene.slots, 0);
  rk_slots_type(&example.scene.slots, 1);
  const RkCodeLayout layout = rk_code_layout(&example.scene, canvas->width, canvas->height);
  const RkPoint slot = rk_code_layout_slot(&layout, &example.scene, 2);
  example.scene.drag =
      (RkPegDrag){true, 2, -1, {slot.x + layout.unit / 3, slot.y + layout.unit / 2}};
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_scores(RkCanvas *canvas) {
  Example example;
  set_up(&example, 3, 3);
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_marks(RkCanvas *canvas) {
  Example example;
  set_up(&example, 2, 4);
  example.board.notes.digits[2] = example.board.notes.places[0][4] = RK_MARK_CERTAIN;
  example.board.notes.digits[0] = example.board.notes.places[2][2] = RK_MARK_RULED_OUT;
  rk_slots_type(&example.scene.slots, 4);
  example.scene.slots.held[0] = example.scene.tool_on = true;
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_lit(RkCanvas *canvas) {
  Example example;
  set_up(&example, 2, 3);
  example.scene.lit[0] = example.scene.lit[1] = true;
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_puzzle(RkCanvas *canvas) {
  Example example;
  set_up(&example, 2, 3);
  example.scene.is_puzzle = true;
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_secret(RkCanvas *canvas) {
  Example example;
  set_up(&example, 0, 2);
  example.scene.entry = RK_ENTRY_SECRET;
  example.scene.tool = RK_TOOL_EYE;
  for (int digit = 0; digit < 3; digit++)
    rk_slots_type(&example.scene.slots, digit);
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_tally(RkCanvas *canvas) {
  Example example;
  set_up(&example, 2, 3);
  example.scene.n_players = 2;
  for (int player = 0; player < 2; player++) {
    RkPlayerPlate *plate = &example.scene.players[player];
    g_autofree char *name = rk_player_name(&(RkRules){0}, player);
    *plate = (RkPlayerPlate){.has_turn = player == 1};
    RK_LABEL_COPY(plate->name, name);
    RK_LABEL_COPY(plate->role, player == 0 ? _("Code maker") : _("Code breaker"));
    RK_LABEL_COPY(plate->points, player == 0 ? "2" : "0");
    RK_LABEL_COPY(plate->points_label, _("Points"));
  }
  rk_compose_code_scene(canvas, &example.scene);
}

static void set_up_scoring(Example *example, int played, RkScore score) {
  set_up(example, played, 3);
  example->board.secret = (RkCode){0};
  example->scene.scores_by_hand = example->scene.has_score = true;
  example->scene.entry = RK_ENTRY_SCORE;
  example->scene.score_row = 1;
  example->scene.score = score;
}

static void picture_scoring(RkCanvas *canvas) {
  Example example;
  set_up_scoring(&example, 1, (RkScore){1, 1});
  rk_slots_fill(&example.scene.slots, guesses[1]);
  rk_compose_code_scene(canvas, &example.scene);
}

static void picture_slip(RkCanvas *canvas) {
  Example example;
  set_up_scoring(&example, 2, (RkScore){1, 2});
  example.board.phase = RK_MASTERMIND_AWAITS_CORRECTION;
  example.scene.flagged[0] = example.scene.flagged[1] = true;
  rk_compose_code_scene(canvas, &example.scene);
}

#define SCORES_STEP                                                                                \
  {                                                                                                \
    N_("Read the score"),                                                                          \
        N_("A black key peg is a bull: a right digit in the right place. A white one is a hit: a " \
           "right digit in the wrong place. A bull counts 10 and a hit 1, so 40 wins."),           \
        picture_scores                                                                             \
  }

#define NOTES_STEP                                                                                 \
  {                                                                                                \
    N_("Keep notes"),                                                                              \
        N_("With the pencil, or a right click, mark a digit as out or in, or as in a place or "    \
           "not. "                                                                                 \
           "Each mark shows in the grid and on the pegs. Check My Notes holds them against the "   \
           "rows. "                                                                                \
           "A peg that you mark in the lit row stays for the next one."),                          \
        picture_marks                                                                              \
  }

const RkHelpStep rk_you_guess_help[] = {
    {N_("Crack the code"),
     N_("Four different digits are hidden under the lid. Drag, click or type a guess into the lit "
        "row, and submit it. Drag pegs between slots to swap them, or off the board to remove "
        "them."),
     picture_drag},
    SCORES_STEP,
    NOTES_STEP,
    {N_("Ask for help"),
     N_("The first Hint lights the rows to look at. The second says what follows from them, and "
        "the third writes that in your notes. When nothing more follows, it fills in the best "
        "guess."),
     picture_lit},
    {0},
};

const RkHelpStep rk_puzzles_help[] = {
    {N_("Find the one code"),
     N_("The rows are given, and exactly one code fits them all. Drag, click or type it into the "
        "last row. You never need luck."),
     picture_puzzle},
    SCORES_STEP,
    NOTES_STEP,
    {N_("Climb the levels"),
     N_("Each level brings a new idea, and solving its puzzles takes you to the next. If you are "
        "stuck, Hint helps a little at a time. Afterwards, Show Solution goes through it step by "
        "step."),
     picture_lit},
    {0},
};

const RkHelpStep rk_two_players_help[] = {
    {N_("Set a secret"),
     N_("The code maker enters a secret while the other looks away. Its pegs lie face down, and "
        "the eye shows them. Then the code breaker guesses."),
     picture_secret},
    SCORES_STEP,
    {N_("Swap roles"),
     N_("The maker earns a point for each guess, and at least 11 if the breaker gives up with no "
        "limit set. Then the roles swap. The most points after the last round win the match."),
     picture_tally},
    {0},
};

const RkHelpStep rk_computer_guesses_help[] = {
    {N_("Think of a code"),
     N_("Think of four different digits. For each guess, choose its bulls (right digit, right "
        "place) and its hits (right digit, wrong place), and submit. To just watch, press My "
        "Code."),
     picture_scoring},
    {N_("Correct a slip"),
     N_("If no code fits your scores, the rows that could be wrong are flagged. Choose one, and "
        "give it its right score."),
     picture_slip},
    {N_("Play on a real board"),
     N_("Press Change Guess to enter the guess that you really played, then give its score. The "
        "computer suggests the next one."),
     picture_drag},
    {0},
};

const RkHelpStep rk_strategies_help[] = {
    {N_("Compare strategies"),
     N_("Each strategy plays against every possible secret. Its chart shows how many secrets it "
        "finds with each number of guesses: the further the bars lean to the left, the better. "
        "To meet one yourself, choose it for Computer Guesses."),
     picture_scores},
    {0},
};
