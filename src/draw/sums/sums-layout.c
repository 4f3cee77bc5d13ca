#include "draw/sums/sums-layout.h"

#include <math.h>
#include <stdlib.h>

#include "draw/bar-chart.h"
#include "draw/sums/furniture.h"

#define NARROWEST_SIDE_BY_SIDE 560
#define TOUCH_SIZE 44.0
#define FIGURE_WIDTH 0.6 /* of the text's size */
#define CAPTION_HEIGHT 16.0
#define WIDEST_BAR 64.0

typedef struct {
  double row; /* the height of a key or an entry */
  double gap;
} Spacing;

static double length_of(RkDecimal number) {
  RkText text = {0};
  rk_decimal_write(number, &text);
  free(text.chars);
  return (double)text.length;
}

/* No sum has more whole digits than the outermost, or more decimals than their common step. */
static double longest_sum(const RkSumTable *table, RkDecimal step) {
  if (table->n_sums == 0)
    return 1;
  const RkDecimal low = table->sums[0] / RK_DECIMAL_ONE * RK_DECIMAL_ONE;
  const RkDecimal high = table->sums[table->n_sums - 1] / RK_DECIMAL_ONE * RK_DECIMAL_ONE;
  return fmax(length_of(low), length_of(high)) + length_of(step % RK_DECIMAL_ONE) - 1;
}

static double longest_choice(const RkAddends *addends) {
  double length = 0;
  for (int i = 0; i < addends->count; i++)
    length += length_of(addends->numbers[i]) + 1.8;
  return length;
}

static RkSumsList lay_out_list(RkRect card, Spacing spacing, double entry_width) {
  RkRect rest = rk_rect_inset(card, spacing.gap / 2, spacing.gap / 4);
  const RkRect head = rk_rect_cut_top(&rest, spacing.row, 0);
  const double turner = fmax(spacing.row, 36);
  const double right = head.x + head.width;
  /* An entry that is too long even in smaller type takes more lines. */
  const double lines = ceil(0.7 * entry_width / fmax(rest.width, 1));
  return (RkSumsList){
      .card = card,
      .title = {head.x + spacing.gap / 2, head.y, head.width - 2 * turner - spacing.gap,
                head.height},
      .turners = {{right - 2 * turner, head.y, turner, head.height},
                  {right - turner, head.y, turner, head.height}},
      .grid = rest,
      .columns = MAX(1, (int)(rest.width / entry_width)),
      .rows = MAX(1, (int)(rest.height / (spacing.row * fmax(1, 0.2 + 0.4 * lines)))),
  };
}

static void lay_out_chart(RkSumsLayout *layout, const RkSumTable *table, Spacing spacing) {
  RkRect room = rk_rect_inset(layout->chart_card, spacing.gap, spacing.gap / 2);
  const int most = (int)(room.width / (6 * layout->zoom));
  layout->bins = rk_sum_table_bins(table, CLAMP(most, 1, RK_MAX_BARS));
  if (layout->bins.width > layout->bins.step && room.height > 4 * CAPTION_HEIGHT)
    layout->chart_caption = rk_rect_cut_top(&room, CAPTION_HEIGHT * layout->zoom, 0);
  const double width = fmin(room.width, WIDEST_BAR * layout->zoom * layout->bins.count);
  layout->chart = rk_rect_snap(rk_rect_inset(room, (room.width - width) / 2, 0));
}

RkSumsLayout rk_sums_layout(const RkCanvas *canvas, const RkSumTable *table) {
  const double zoom = rk_sums_zoom(canvas);
  const bool wide = canvas->width >= NARROWEST_SIDE_BY_SIDE;
  const double row = fmin(TOUCH_SIZE * zoom, fmax(22, canvas->height / (wide ? 9.5 : 12.8)));
  const Spacing spacing = {ceil(row), round(row * 0.23)};
  RkSumsLayout layout = {.zoom = zoom, .text_size = fmax(13, row * 0.38)};

  RkRect rest = rk_rect_inset(rk_canvas_bounds(canvas), spacing.gap, spacing.gap);
  const int n_tiles = MIN((int)table->addends.count + 1, RK_MAX_ADDENDS);
  layout.tile_rows = n_tiles * spacing.row > rest.width ? 2 : 1;
  layout.tile_columns = (n_tiles + layout.tile_rows - 1) / layout.tile_rows;
  const double tile_height = layout.tile_rows == 1 ? row * 1.2 : spacing.row * (wide ? 1 : 0.85);
  layout.tiles = rk_rect_cut_top(&rest, tile_height * layout.tile_rows, spacing.gap);

  RkRect choices = rest;
  if (wide) {
    choices.width = round(rest.width * 0.36);
    choices.x += rest.width - choices.width;
    rest.width -= choices.width + spacing.gap;
  }
  layout.chart_card = rk_rect_cut_top(&rest, rest.height * (wide ? 0.4 : 0.26), spacing.gap);
  lay_out_chart(&layout, table, spacing);
  const RkRect sums =
      wide ? rest : rk_rect_cut_top(&rest, (rest.height - spacing.gap) / 2, spacing.gap);

  const double figure = FIGURE_WIDTH * layout.text_size;
  const double sum_width = longest_sum(table, layout.bins.step) * figure + 16 * zoom;
  const double choice_width = longest_choice(&table->addends) * figure * 0.9 + 12 * zoom;
  layout.sums = lay_out_list(sums, spacing, fmax(sum_width, fmax(spacing.row, 34)));
  layout.choices = lay_out_list(wide ? choices : rest, spacing, fmax(choice_width, 3 * row));
  return layout;
}

int rk_sums_layout_sum_at(const RkSumsLayout *layout, const RkSumTable *table, double x) {
  const RkSumBins *bins = &layout->bins;
  const double place = (x - layout->chart.x) / fmax(layout->chart.width, 1) * bins->count;
  const int bin = (int)CLAMP(place, 0, bins->count - 1);
  int group = rk_sum_table_bin_start(table, bins, bin);
  const int above = rk_sum_bins_find(bins, rk_sum_table_group(table, group).sum);
  if (group > 0 &&
      bin - rk_sum_bins_find(bins, rk_sum_table_group(table, group - 1).sum) < above - bin)
    group--;
  return table->starts[group];
}

static RkSumsPage page_of(const RkSumsList *list, int lowest, int limit, int chosen) {
  const int size = list->columns * list->rows;
  const int first = chosen - (chosen - lowest) % size;
  return (RkSumsPage){lowest, first, MIN(first + size, limit), limit};
}

RkSumsPage rk_sums_page(const RkSumsLayout *layout, const RkSumTable *table, int chosen) {
  return page_of(&layout->sums, 0, table->n_sums, chosen);
}

RkSumsPage rk_choices_page(const RkSumsLayout *layout, const RkSumTable *table, int chosen) {
  const int group = rk_sum_table_find(table, table->sums[chosen]);
  return page_of(&layout->choices, table->starts[group], table->starts[group + 1], chosen);
}
