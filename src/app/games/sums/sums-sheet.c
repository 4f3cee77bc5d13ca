#include "app/games/sums/sums-sheet.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/widgets/number-entry.h"

void rk_sums_sheet_set_table(RkSumsSheet *self, RkSumTable *table) {
  g_return_if_fail(table != NULL);
  rk_sum_table_free(self->table);
  *self = (RkSumsSheet){table, table->starts[table->likeliest]};
}

void rk_sums_sheet_clear(RkSumsSheet *self) {
  g_clear_pointer(&self->table, rk_sum_table_free);
}

static int group_at(const RkSumsSheet *self, int index) {
  return rk_sum_table_find(self->table, self->table->sums[index]);
}

static char *name_ways(const RkSumsSheet *self, int index) {
  const RkSumGroup group = rk_sum_table_group(self->table, group_at(self, index));
  g_autofree char *sum = rk_sums_number_text(group.sum, rk_habit());
  g_autofree char *ways = rk_format_int(group.ways);
  /* Translators: a sum, and in how many ways it can be made */
  return g_strdup_printf(ngettext("Sum %s: %s way", "Sum %s: %s ways", group.ways), sum, ways);
}

static char *name_page(RkSumsPage page) {
  g_autofree char *first = rk_format_int(page.first + 1);
  g_autofree char *last = rk_format_int(page.end);
  g_autofree char *all = rk_format_int(page.limit);
  if (page.end - page.first == page.limit)
    return g_strdup(_("Every sum, from the lowest"));
  /* Translators: a page of a list, like Sums 1 to 48 of 1,023 */
  return g_strdup_printf(_("Sums %s to %s of %s"), first, last, all);
}

void rk_sums_sheet_compose(const RkSumsSheet *self, RkCanvas *canvas, int hovered, double growth) {
  RkSumsScene scene = {
      self->table, self->chosen, rk_habit(),
      hovered,     growth,       .invitation = _("Type some numbers to see every sum they make.")};
  if (self->table->n_sums == 0) {
    rk_compose_sums(canvas, &scene);
    return;
  }
  const RkSumsLayout layout = rk_sums_layout(canvas, self->table);
  g_autofree char *sums_title = name_page(rk_sums_page(&layout, self->table, self->chosen));
  g_autofree char *choices_title = name_ways(self, self->chosen);
  g_autofree char *width = rk_format_decimal(layout.bins.width);
  /* Translators: over a bar chart; %s is a number */
  g_autofree char *caption =
      g_strdup_printf(_("Each bar counts the sums in a stretch of %s"), width);
  scene.sums_title = sums_title;
  scene.choices_title = choices_title;
  scene.chart_caption = caption;
  scene.format_count = rk_format_int;
  rk_compose_sums(canvas, &scene);
}

static char *name_choice(const RkSumsSheet *self, int index) {
  const RkSumTable *table = self->table;
  g_autofree char *terms = rk_sums_choice_text(&table->addends, table->choices[index], rk_habit());
  g_autofree char *sum = rk_sums_number_text(table->sums[index], rk_habit());
  return g_strdup_printf("%s = %s", terms, sum);
}

static char *name_spot(const RkSumsSheet *self, int spot) {
  static const char *const names[] = {
      [RK_SUMS_SPOT_ADD] = N_("Add a number"),
      [RK_SUMS_SPOT_LOWER_SUMS] = N_("Lower sums"),
      [RK_SUMS_SPOT_HIGHER_SUMS] = N_("Higher sums"),
      [RK_SUMS_SPOT_EARLIER_CHOICES] = N_("Earlier ways"),
      [RK_SUMS_SPOT_LATER_CHOICES] = N_("Further ways"),
  };
  if (spot >= RK_SUMS_SPOT_CHOICE)
    return name_choice(self, spot - RK_SUMS_SPOT_CHOICE);
  if (spot >= RK_SUMS_SPOT_SUM)
    return name_ways(self, spot - RK_SUMS_SPOT_SUM);
  if (spot >= RK_SUMS_SPOT_TILE) {
    g_autofree char *number =
        rk_format_decimal(self->table->addends.numbers[spot - RK_SUMS_SPOT_TILE]);
    /* Translators: %s is a number in a list */
    return g_strdup_printf(_("Remove %s"), number);
  }
  if (spot != RK_SUMS_SPOT_CHART)
    return g_strdup(_(names[spot]));
  g_autofree char *ways = name_ways(self, self->chosen);
  /* Translators: the chart's name, and then the chosen bar, like "Sum 5: 2 ways" */
  return g_strdup_printf(_("Chart. %s"), ways);
}

void rk_sums_sheet_describe(const RkSumsSheet *self, int spot, RkSpotState *state) {
  state->name = name_spot(self, spot);
  state->pressed = spot >= RK_SUMS_SPOT_SUM && spot % RK_SUMS_SPOT_SUM == self->chosen;
}

char *rk_sums_sheet_status(const RkSumsSheet *self) {
  if (self->table->n_sums == 0)
    return g_strdup(_("Type or paste up to 20 numbers."));
  g_autofree char *n_sums = rk_format_int(self->table->n_sums);
  g_autofree char *n_values = rk_format_int(self->table->n_groups);
  g_autofree char *sums =
      g_strdup_printf(ngettext("%s sum.", "%s sums.", self->table->n_sums), n_sums);
  g_autofree char *values = g_strdup_printf(
      /* Translators: follows "7 sums.", some of which may be equal */
      ngettext("%s value.", "%s different values.", self->table->n_groups), n_values);
  return g_strjoin(" ", sums, values, _("Pick a sum to see how it is made."), NULL);
}

void rk_sums_sheet_choose(RkSumsSheet *self, int index) {
  self->chosen = MAX(0, MIN(index, self->table->n_sums - 1));
}

void rk_sums_sheet_step(RkSumsSheet *self, int different_sums) {
  const int group = MIN(group_at(self, self->chosen) + different_sums, self->table->n_groups - 1);
  self->chosen = self->table->starts[MAX(group, 0)];
}

void rk_sums_sheet_point_at_chart(RkSumsSheet *self, const RkCanvas *canvas, double x) {
  const RkSumsLayout layout = rk_sums_layout(canvas, self->table);
  if (self->table->n_sums > 0)
    self->chosen = rk_sums_layout_sum_at(&layout, self->table, x);
}

void rk_sums_sheet_play(RkSumsSheet *self, const RkCanvas *canvas, int spot) {
  if (self->table->n_sums == 0 || canvas == NULL)
    return;
  if (spot >= RK_SUMS_SPOT_SUM) {
    rk_sums_sheet_choose(self, spot % RK_SUMS_SPOT_SUM);
    return;
  }
  if (spot == RK_SUMS_SPOT_CHART) {
    rk_sums_sheet_step(self, 1);
    return;
  }
  const RkSumsLayout layout = rk_sums_layout(canvas, self->table);
  const RkSumsPage page = spot <= RK_SUMS_SPOT_HIGHER_SUMS
                              ? rk_sums_page(&layout, self->table, self->chosen)
                              : rk_choices_page(&layout, self->table, self->chosen);
  const bool back = spot == RK_SUMS_SPOT_LOWER_SUMS || spot == RK_SUMS_SPOT_EARLIER_CHOICES;
  self->chosen = CLAMP(back ? page.first - 1 : page.end, page.lowest, page.limit - 1);
}
