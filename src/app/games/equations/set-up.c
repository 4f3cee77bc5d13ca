/* Set Up for Equations: the pans follow what is typed. Text that makes no puzzle empties them, so
 * that Play is refused and does not go on with the equation before. */
#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/widgets/widgets.h"
#include "app/games/equations/views.h"
#include "app/games/equations/words.h"
#include "draw/equations/board.h"
#include "draw/label.h"
#include "model/equations/reader.h"

struct _RkEquationsSetUp {
  RkGameView parent_instance;
  GtkWidget *entry;
  RkRefusal refusal; /* of the entry's text */
  gboolean is_busy;  /* the entry and the pans are being made to agree */
};

G_DEFINE_FINAL_TYPE(RkEquationsSetUp, rk_equations_set_up, RK_TYPE_GAME_VIEW)

static const RkEquations *game_of(gpointer self) {
  return rk_game_view_get_state(self);
}

static void compose(gpointer owner, RkCanvas *canvas) {
  const RkEquationsSetUp *self = owner;
  RkEquationsScene scene = rk_equations_captioned_scene(rk_game_view_get_record(owner));
  scene.opening = 0;
  if (self->refusal != RK_OK)
    RK_LABEL_COPY(scene.remark, _(self->refusal->text));
  rk_compose_equations(canvas, &scene);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  const RkEquationsSetUp *self = owner;
  if (self->refusal != RK_OK && rk_equations_place(spot).part == RK_PART_SLATE)
    state->name = g_strdup(_(self->refusal->text));
  else
    rk_equations_describe(game_of(owner), -1, spot, state);
}

static void present(RkGameView *view, const RkCues *cues) {
  const RkEquationsSetUp *self = RK_EQUATIONS_SET_UP(view);
  const int par = game_of(view)->par;
  if (self->refusal != RK_OK)
    rk_game_view_say(view, "%s", _(self->refusal->text));
  else if (gtk_entry_get_text_length(GTK_ENTRY(self->entry)) == 0)
    rk_game_view_say(view, "%s", _("Type an equation, or two with a semicolon between them."));
  else if (par == 0)
    rk_game_view_say(view, "%s", _("That is solved already."));
  else
    rk_game_view_say(
        view, ngettext("That takes %d move. Press Play.", "That takes %d moves. Press Play.", par),
        par);
}

/* After an undo, the entry shows what the pans hold. */
static void update(RkGameView *view, RkChange change) {
  RkEquationsSetUp *self = RK_EQUATIONS_SET_UP(view);
  if (self->is_busy || change == RK_CHANGE_SHOWN)
    return;
  const RkMove *last = rk_record_last_move(rk_game_view_get_record(view));
  RkText text = {0};
  self->refusal = rk_equations_game.check_position(game_of(self));
  if (last != NULL && last->n_values > 0 && self->refusal == RK_OK)
    rk_system_write(&game_of(self)->puzzle, &text);
  self->is_busy = TRUE;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text.chars != NULL ? text.chars : "");
  self->is_busy = FALSE;
  free(text.chars);
}

static RkRefusal read_entry(RkEquationsSetUp *self, RkMove *move) {
  const RkSpan text = rk_span_trim(rk_span(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
  RkSystem system;
  RkSolution solution;
  RkSolvingPlan plan;
  *move = rk_equations_pose_move(NULL);
  if (text.length == 0)
    return RK_OK;
  RkRefusal refusal = rk_system_read(text, &system);
  if (refusal == RK_OK)
    refusal = rk_system_check(&system, &solution, &plan);
  *move = rk_equations_pose_move(refusal == RK_OK ? &system : &(RkSystem){1});
  return refusal;
}

static void on_typed(RkEquationsSetUp *self) {
  RkGameView *view = RK_GAME_VIEW(self);
  RkMove move;
  if (self->is_busy)
    return;
  self->refusal = read_entry(self, &move);
  const RkMove *last = rk_record_last_move(rk_game_view_get_record(view));
  self->is_busy = TRUE;
  if (last == NULL || !rk_move_equal(last, &move))
    rk_game_view_edit(view, &move, self->entry);
  self->is_busy = FALSE;
  present(view, NULL);
  rk_game_view_refresh(view);
}

static void on_entered(RkEquationsSetUp *self) {
  if (self->refusal != RK_OK)
    rk_game_view_refuse(RK_GAME_VIEW(self), "%s", _(self->refusal->text));
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "win.finish-set-up", NULL);
}

static void build(RkGameView *view) {
  RkEquationsSetUp *self = RK_EQUATIONS_SET_UP(view);
  self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "2x + 3 = 11", "height-request",
                             44, "xalign", 0.5, "max-length", 200, NULL);
  gtk_widget_set_direction(self->entry, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class(self->entry, "title-3");
  rk_widget_set_name(self->entry, _("Type an equation"));
  g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entered), self);
  /* Above the board, it is what takes the focus. */
  gtk_box_prepend(rk_game_view_get_content(view), self->entry);
}

static void rk_equations_set_up_class_init(RkEquationsSetUpClass *klass) {
  static const RkBoardHandlers handlers = {compose, describe};
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->present = present;
}

static void rk_equations_set_up_init(RkEquationsSetUp *self) {
}
