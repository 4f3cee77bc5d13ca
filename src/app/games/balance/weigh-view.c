#include <glib/gi18n.h>
#include <math.h>

#include "app/common/play/game-view.h"
#include "app/common/system/format.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/number-entry.h"
#include "app/common/widgets/widgets.h"
#include "app/games/balance/beam-sounds.h"
#include "app/games/balance/modes.h"
#include "app/games/balance/swinging.h"
#include "app/games/balance/weigh-words.h"
#include "draw/ease.h"
#include "model/balance/cues.h"
#include "model/balance/weigh.h"

#define SLATE_KEY "weigh-slate"
#define MORPH_SECONDS 0.25
#define END_STOP_DELAY 0.4 /* a beam that is let go first passes its mark after about this long */
#define UNITS_TO_DOUBLE_ARM 70.0

G_DECLARE_FINAL_TYPE(RkWeighView, rk_weigh_view, RK, WEIGH_VIEW, RkGameView)

struct _RkWeighView {
  RkGameView parent_instance;
  GtkEntry *entries[RK_N_SCALE_PARTS];
  GtkEntry *typed_in; /* while its text is being played, and must be left as it is */
  gboolean filling;
  gboolean shows_slate;
  RkScale shown; /* the state, or what a drag would make of it */
  int held;      /* the spot being dragged, or RK_NO_SPOT */
  RkPoint grip;
  RkSwinging swinging;
  double earlier_arm; /* as it was drawn */
  RkMotion morph;
};

G_DEFINE_FINAL_TYPE(RkWeighView, rk_weigh_view, RK_TYPE_GAME_VIEW)

static const RkScale *scale_of(gpointer self) {
  return rk_game_view_get_state(self);
}

static gboolean is_handle(int spot) {
  return spot >= RK_WEIGH_SPOT_LEFT && spot <= RK_WEIGH_SPOT_LEFT_END;
}

static RkScalePart part_of_spot(int spot) {
  return (RkScalePart)MIN(spot, RK_SCALE_ARM);
}

static RkScalePart part_of_entry(const RkWeighView *self, const GtkEntry *entry) {
  RkScalePart part = RK_SCALE_LEFT;
  while (part < RK_SCALE_ARM && self->entries[part] != entry)
    part++;
  return part;
}

static RkWeighScene scene_now(RkWeighView *self) {
  RkBoard *board = rk_game_view_get_board(RK_GAME_VIEW(self));
  const double morph = rk_ease_out(rk_board_progress(board, &self->morph));
  RkWeighScene scene = rk_weigh_captioned_scene(&self->shown);
  scene.scale.pose = rk_swinging_pose(&self->swinging, board);
  if (morph < 1)
    scene.scale.arm = rk_lerp(self->earlier_arm, scene.scale.arm, morph);
  scene.held = self->held != RK_NO_SPOT ? self->held : rk_board_get_hovered(board);
  scene.slate_is_away = !self->shows_slate;
  return scene;
}

static void compose(gpointer owner, RkCanvas *canvas) {
  const RkWeighScene scene = scene_now(owner);
  rk_compose_weigh(canvas, &scene);
}

static void compose_picture(RkGameView *view, RkCanvas *canvas) {
  RkWeighScene scene = rk_weigh_captioned_scene(scale_of(view));
  scene.slate_is_away = !RK_WEIGH_VIEW(view)->shows_slate;
  rk_compose_weigh(canvas, &scene);
}

static void on_slate_changed(RkWeighView *self) {
  self->shows_slate = g_settings_get_boolean(rk_settings(), SLATE_KEY);
  rk_game_view_refresh(RK_GAME_VIEW(self));
}

static void toggle_slate(const RkWeighView *self) {
  g_settings_set_boolean(rk_settings(), SLATE_KEY, !self->shows_slate);
}

static void fill_entries(RkWeighView *self) {
  self->filling = TRUE;
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++) {
    GtkEntry *entry = self->entries[part];
    g_autofree char *text = rk_format_decimal(self->shown.parts[part]);
    rk_number_entry_mark(entry, NULL);
    if (entry != self->typed_in && !g_str_equal(text, rk_number_entry_text(entry).chars)) {
      gtk_editable_set_text(GTK_EDITABLE(entry), text);
      gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    }
  }
  self->filling = FALSE;
}

static void show(RkWeighView *self, const RkScale *scale) {
  RkBoard *board = rk_game_view_get_board(RK_GAME_VIEW(self));
  if (scale->parts[RK_SCALE_ARM] != self->shown.parts[RK_SCALE_ARM]) {
    self->earlier_arm = scene_now(self).scale.arm;
    rk_board_start(board, &self->morph, 0, self->held == RK_NO_SPOT ? MORPH_SECONDS : 0);
  }
  self->shown = *scale;
  rk_swinging_steer(&self->swinging, board, rk_scale_beam_angle(scale), 0);
  fill_entries(self);
}

static void update(RkGameView *view, RkChange change) {
  RkWeighView *self = RK_WEIGH_VIEW(view);
  const RkScale *scale = scale_of(self);
  if (change == RK_CHANGE_LOADED || change == RK_CHANGE_SHOWN) {
    self->shown = *scale;
    rk_swinging_rest(&self->swinging, rk_scale_beam_angle(scale));
  }
  if (change != RK_CHANGE_MOVED)
    show(self, scale);
}

/* The swing comes with the adjustment, as it does in a drag, which is no move until it ends. */
static const RkCueSound sounds[] = {
    {&rk_cue_adjusted, {RK_SOUND_TAP, MORPH_SECONDS / 4}},
    {&rk_cue_tipped, .add_beats = rk_add_swing_beats},
    {&rk_cue_levelled, .add_beats = rk_add_levelling_beats},
    {&rk_cue_overloaded, {RK_SOUND_CLANK, END_STOP_DELAY}},
    {0},
};

static double perform(RkGameView *view, const RkCue *cue) {
  if (cue->kind == &rk_cue_adjusted)
    show(RK_WEIGH_VIEW(view), scale_of(view));
  return 0;
}

static void present(RkGameView *view, const RkCues *cues) {
  g_autofree char *status = rk_weigh_status(scale_of(view));
  if (rk_scale_is_drawable(scale_of(view)))
    rk_game_view_say(view, "%s", status);
  else
    rk_game_view_refuse(view, "%s", status);
}

/* Takes back any text that was refused, and what was said of it. */
static void show_state(RkWeighView *self) {
  show(self, scale_of(self));
  present(RK_GAME_VIEW(self), NULL);
}

/* Changes that follow one another from one `source` are undone together. */
static void set_part(RkWeighView *self, RkScalePart part, RkDecimal value, gconstpointer source) {
  RkScale scale = *scale_of(self);
  if (scale.parts[part] == value) {
    show_state(self);
    return;
  }
  scale.parts[part] = value;
  const RkMove move = rk_weigh_move(&scale);
  rk_game_view_edit(RK_GAME_VIEW(self), &move, source);
}

static void step(gpointer owner, GtkEntry *entry, int steps) {
  const RkScalePart part = part_of_entry(owner, entry);
  set_part(owner, part, rk_weigh_nudge(scale_of(owner), part, steps), entry);
}

static RkRefusal read_entry(RkWeighView *self, GtkEntry *entry, RkDecimal *value) {
  const RkRefusal refusal = rk_typed_number(rk_number_entry_text(entry), rk_habit(), value);
  return refusal != RK_OK ? refusal : rk_scale_check_part(part_of_entry(self, entry), *value);
}

static void point_out_faults(RkGameView *view) {
  RkWeighView *self = RK_WEIGH_VIEW(view);
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++) {
    RkDecimal value = 0;
    const RkRefusal refusal = read_entry(self, self->entries[part], &value);
    const RkSpan text = rk_number_entry_text(self->entries[part]);
    rk_number_entry_mark(self->entries[part], refusal != RK_OK ? &text : NULL);
    if (refusal != RK_OK)
      rk_game_view_refuse(view, "%s", _(refusal->text));
  }
}

static void on_entry_changed(GtkEntry *entry, RkWeighView *self) {
  RkDecimal value = 0;
  if (self->filling)
    return;
  if (read_entry(self, entry, &value) != RK_OK) {
    rk_game_view_schedule(RK_GAME_VIEW(self), RK_TYPING_PATIENCE, point_out_faults);
    return;
  }
  self->typed_in = entry;
  set_part(self, part_of_entry(self, entry), value, entry);
  self->typed_in = NULL;
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  state->name = rk_weigh_spot_name(scale_of(owner), (RkWeighSpot)spot);
  if (spot == RK_WEIGH_SPOT_DIAL)
    state->description = g_strdup(rk_weigh_note());
  state->pressed = spot == RK_WEIGH_SPOT_SLATE && RK_WEIGH_VIEW(owner)->shows_slate;
}

static void activate(gpointer owner, int spot) {
  if (spot == RK_WEIGH_SPOT_SLATE)
    toggle_slate(owner);
  else
    gtk_widget_grab_focus(GTK_WIDGET(RK_WEIGH_VIEW(owner)->entries[part_of_spot(spot)]));
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkWeighView *self = RK_WEIGH_VIEW(view);
  const int spot = rk_board_get_focused(rk_game_view_get_board(view));
  if (key->keyval == GDK_KEY_Escape)
    show_state(self);
  if (key->letter == 's') {
    toggle_slate(self);
    return TRUE;
  }
  if (!is_handle(spot))
    return FALSE;

  GtkEntry *entry = self->entries[part_of_spot(spot)];
  if (key->digit != RK_NO_DIGIT) {
    gtk_editable_set_text(GTK_EDITABLE(entry), (const char[]){(char)('0' + key->digit), '\0'});
    gtk_entry_grab_focus_without_selecting(entry);
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    return TRUE;
  }
  const gunichar sign = gdk_keyval_to_unicode(key->keyval);
  const int steps = (sign == '+' || sign == '=') - (sign == '-');
  if (steps != 0)
    step(self, entry, steps);
  return steps != 0;
}

static gboolean drag_begin(gpointer owner, int spot, double x, double y) {
  RkWeighView *self = owner;
  self->held = is_handle(spot) ? spot : RK_NO_SPOT;
  self->grip = (RkPoint){x, y};
  return is_handle(spot);
}

/* A pan that is pulled down gains about as much weight as it takes to follow the pointer. */
static void drag_move(gpointer owner, double x, double y) {
  RkWeighView *self = owner;
  const RkCanvas *canvas = rk_board_get_canvas(rk_game_view_get_board(owner));
  const double unit = rk_weigh_stage(canvas, !self->shows_slate).unit;
  const RkScalePart part = part_of_spot(self->held);
  RkScale scale = *scale_of(self);
  const double arm = (double)scale.parts[RK_SCALE_ARM] / (double)rk_weigh_step(&scale);
  double steps = fmax(arm, 20) * (y - self->grip.y) / (RK_ARM_USUAL * unit);
  if (part == RK_SCALE_ARM) {
    const double outwards =
        self->held == RK_WEIGH_SPOT_LEFT_END ? self->grip.x - x : x - self->grip.x;
    steps = arm * (exp2(outwards / (UNITS_TO_DOUBLE_ARM * unit)) - 1);
  }
  scale.parts[part] = rk_weigh_nudge(&scale, part, (int)lround(CLAMP(steps, -1e6, 1e6)));
  show(self, &scale);
}

static void drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  RkWeighView *self = owner;
  const RkScalePart part = part_of_spot(self->held);
  self->held = RK_NO_SPOT;
  if (cancelled)
    show(self, scale_of(self));
  else
    set_part(self, part, self->shown.parts[part], NULL);
}

static void add_field(RkWeighView *self, GtkBox *row, RkScalePart part, const char *name,
                      const char *less, const char *more) {
  GtkEntry *entry = rk_number_entry_new(name, FALSE);
  self->entries[part] = entry;
  g_signal_connect(entry, "changed", G_CALLBACK(on_entry_changed), self);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(point_out_faults), self);

  GtkWidget *label = rk_label_new(name, "field-name");
  g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  GtkWidget *field = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_END, "spacing", 2, NULL);
  gtk_box_append(GTK_BOX(field), label);
  gtk_box_append(GTK_BOX(field), rk_stepper_new(entry, less, more, step, self));
  g_object_set(entry, "hexpand", TRUE, "width-chars", 2, "max-width-chars", 8, NULL);
  gtk_box_append(row, field);
}

static void build(RkGameView *view) {
  RkWeighView *self = RK_WEIGH_VIEW(view);
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", FALSE, NULL);
  gtk_widget_set_direction(GTK_WIDGET(row), GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class(GTK_WIDGET(row), "weigh-fields");
  add_field(self, row, RK_SCALE_LEFT, _("Left weight"), _("Less on the left"),
            _("More on the left"));
  add_field(self, row, RK_SCALE_ARM, _("Arm length"), _("Shorter arm"), _("Longer arm"));
  add_field(self, row, RK_SCALE_RIGHT, _("Right weight"), _("Less on the right"),
            _("More on the right"));
  rk_game_view_add_control(view, GTK_WIDGET(row));
  g_signal_connect_object(rk_settings(), "changed::" SLATE_KEY, G_CALLBACK(on_slate_changed), self,
                          G_CONNECT_SWAPPED);
  on_slate_changed(self);
}

static void rk_weigh_view_class_init(RkWeighViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .compose = compose,
      .describe = describe,
      .activate = activate,
      .drag_begin = drag_begin,
      .drag_move = drag_move,
      .drag_end = drag_end,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->sounds = sounds;
  view_class->present = present;
  view_class->compose_picture = compose_picture;
  view_class->key = on_key;
}

static void rk_weigh_view_init(RkWeighView *self) {
  self->held = RK_NO_SPOT;
}
