#include "app/games/mastermind/puzzle-view.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/breaker-view.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/proof-display.h"
#include "app/games/mastermind/puzzle-words.h"
#include "app/games/mastermind/solution.h"
#include "model/mastermind/cues.h"

#define TOKEN_WRITE_STEP 1

G_DECLARE_FINAL_TYPE(RkPuzzleView, rk_puzzle_view, RK, PUZZLE_VIEW, RkBreakerView)

struct _RkPuzzleView {
  RkBreakerView parent_instance;
  RkSolution solution;
};

G_DEFINE_FINAL_TYPE(RkPuzzleView, rk_puzzle_view, RK_TYPE_BREAKER_VIEW)

static RkSolution *solution_of(RkGameView *view) {
  return &RK_PUZZLE_VIEW(view)->solution;
}

static void arrange(RkCodeEditor *editor, RkChange change) {
  const RkPuzzles *puzzles = rk_game_view_get_state(editor->view);
  rk_breaker_arrange_scene(&editor->scene);
  rk_puzzle_label_scene(&editor->scene, puzzles,
                        rk_standing_is_on_ladder(rk_game_view_get_record(editor->view)));
  rk_solution_reset(solution_of(editor->view));
  rk_breaker_view_set_give_up_label(editor->view, puzzles->is_riddle ? _("Explain") : NULL);
}

/* For as long as the slots hold the answer that was wrong. */
static gboolean prompt_wrong_answer(RkCodeEditor *editor) {
  const RkPuzzles *puzzles = rk_game_view_get_state(editor->view);
  const RkCodePosition position = rk_puzzles_position(puzzles);
  if (puzzles->wrong.length == 0 || rk_code_scene_is_marking(&editor->scene) ||
      !rk_code_equal(rk_slots_code(&editor->scene.slots), puzzles->wrong))
    return FALSE;
  g_autofree char *why = rk_puzzle_word_wrong_answer(puzzles, puzzles->wrong);
  editor->scene.flagged[rk_code_first_broken_clue(&position, puzzles->wrong)] = true;
  rk_game_view_refuse(editor->view, "%s", why);
  return TRUE;
}

static void prompt(RkCodeEditor *editor) {
  const RkRecord *record = rk_game_view_get_record(editor->view);
  const gboolean is_over = rk_mastermind_is_over(&editor->shown);
  if (!is_over && (prompt_wrong_answer(editor) || rk_prompt_row(editor)))
    return;
  g_autofree char *text =
      is_over ? rk_puzzle_word_result(record) : rk_puzzle_word_task(record->state);
  rk_game_view_say(editor->view, "%s", text);
}

static void submit(RkCodeEditor *editor) {
  if (!prompt_wrong_answer(editor))
    rk_open_row_submit(editor, RK_MASTERMIND_ANSWER);
}

static double perform(RkGameView *view, const RkCue *cue) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  if (cue->kind == &rk_puzzle_cue_wrong) {
    rk_code_editor_show_row(editor, cue->amount);
    rk_code_editor_shake(editor, RK_CODE_SPOT_ROW + cue->amount);
  }
  return RK_GAME_VIEW_CLASS(rk_puzzle_view_parent_class)->perform(view, cue);
}

static void present(RkGameView *view, const RkCues *cues) {
  const RkPuzzles *puzzles = rk_game_view_get_state(view);
  RK_GAME_VIEW_CLASS(rk_puzzle_view_parent_class)->present(view, cues);
  if (puzzles->is_riddle && rk_game_view_is_live(view) &&
      rk_cues_find(cues, &rk_code_cue_gave_up) != NULL)
    rk_solution_step(solution_of(view), 1);
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  const gboolean steps = key->letter == 'n' || key->letter == 'p';
  if (!steps || !rk_game_view_is_live(view) || !rk_mastermind_is_over(rk_game_view_get_state(view)))
    return RK_GAME_VIEW_CLASS(rk_puzzle_view_parent_class)->key(view, key);
  rk_game_view_end_suspense(view);
  rk_solution_step(solution_of(view), key->letter == 'n' ? 1 : -1);
  return TRUE;
}

static void add_steps(RkPanel *panel, const RkCodePosition *position, const RkProof *proof) {
  for (int first = 0; first < proof->count; first = rk_proof_step_end(proof, first)) {
    g_autofree char *words = rk_word_links(position, proof, first, rk_proof_step_end(proof, first));
    rk_panel_add_text(panel, words);
  }
}

/* The usual coach would list the one code that is left. */
static void fill_coach(RkGameView *view, RkPanel *panel) {
  const RkPuzzles *puzzles = rk_game_view_get_state(view);
  const RkCodePosition position = rk_puzzles_position(puzzles);
  RkHints *hints = rk_breaker_view_get_hints(view);
  if (rk_mastermind_is_over(&puzzles->board)) {
    rk_solution_ensure(solution_of(view));
    rk_panel_add_headline(panel, _("The solution"), NULL);
    add_steps(panel, &position, &solution_of(view)->proof);
    return;
  }
  rk_hints_ensure(hints);
  rk_panel_add_headline(panel, _("The next step"), NULL);
  if (!hints->has_step) {
    rk_panel_keep_rest(panel);
  } else if (hints->step.count == 0) {
    rk_panel_add_text(panel, _("Your notes have settled every place. Enter the answer."));
  } else {
    add_steps(panel, &position, &hints->step);
    rk_panel_add_row(panel, &(RkPanelRow){_("Write It in the Notes"), .token = TOKEN_WRITE_STEP});
  }
}

static void on_coach_chosen(RkGameView *view, int token) {
  RkHints *hints = rk_breaker_view_get_hints(view);
  if (rk_game_view_is_live(view) && hints->step.count > 0)
    rk_hints_write_step(hints);
}

static void build(RkGameView *view) {
  RK_GAME_VIEW_CLASS(rk_puzzle_view_parent_class)->build(view);
  rk_solution_init(solution_of(view), view);
  rk_game_view_set_again_label(view, _("Next Puzzle"));
}

static void dispose(GObject *object) {
  rk_solution_clear(&RK_PUZZLE_VIEW(object)->solution);
  G_OBJECT_CLASS(rk_puzzle_view_parent_class)->dispose(object);
}

static void rk_puzzle_view_class_init(RkPuzzleViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  view_class->build = build;
  view_class->perform = perform;
  view_class->present = present;
  view_class->key = on_key;
  view_class->coach = fill_coach;
  view_class->coach_chosen = on_coach_chosen;
  code_class->arrange = arrange;
  code_class->prompt = prompt;
  code_class->submit = submit;
}

static void rk_puzzle_view_init(RkPuzzleView *self) {
}
