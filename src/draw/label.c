#include "draw/label.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "model/text.h"

#define SMALLEST_SHARE 0.5

/* Pango keeps a font for every size that it is asked for, so sizes come in steps. */
static double stepped(double size) {
  return size < 12 ? floor(size * 2) / 2 : floor(size);
}

static void set_font(PangoLayout *layout, const RkPalette *palette, RkWeight weight, double size) {
  static const PangoWeight weights[] = {
      [RK_WEIGHT_REGULAR] = PANGO_WEIGHT_NORMAL,
      [RK_WEIGHT_BOLD] = PANGO_WEIGHT_BOLD,
      [RK_WEIGHT_HEAVY] = PANGO_WEIGHT_ULTRABOLD,
  };
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family_static(font, palette->font);
  pango_font_description_set_weight(font, weights[weight]);
  pango_font_description_set_absolute_size(font, fmax(stepped(size), 1) * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
}

static RkRect extents(PangoLayout *layout) {
  PangoRectangle logical;
  pango_layout_get_extents(layout, NULL, &logical);
  return (RkRect){pango_units_to_double(logical.x), pango_units_to_double(logical.y),
                  pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
}

static void fit_line(PangoLayout *layout, const RkPalette *palette, RkRect box,
                     RkLabelStyle style) {
  const double size = fmin(style.size, box.height);
  set_font(layout, palette, style.weight, size);
  const double share = box.width / extents(layout).width;
  if (share < 1)
    set_font(layout, palette, style.weight, stepped(size) * fmax(share, SMALLEST_SHARE));
  if (share < SMALLEST_SHARE) {
    pango_layout_set_width(layout, pango_units_from_double(box.width));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  }
}

static void fit_paragraph(PangoLayout *layout, const RkPalette *palette, RkRect box,
                          RkLabelStyle style) {
  static const PangoAlignment alignments[] = {
      [RK_ALIGN_CENTER] = PANGO_ALIGN_CENTER,
      [RK_ALIGN_LEFT] = PANGO_ALIGN_LEFT,
      [RK_ALIGN_RIGHT] = PANGO_ALIGN_RIGHT,
  };
  pango_layout_set_width(layout, pango_units_from_double(box.width));
  pango_layout_set_alignment(layout, alignments[style.align]);
  for (int tenths = 10; tenths >= 10 * SMALLEST_SHARE; tenths--) {
    set_font(layout, palette, style.weight, style.size * tenths / 10);
    const RkRect used = extents(layout);
    if (used.width <= box.width + 0.5 && used.height <= box.height + 0.5)
      return;
  }
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height(layout, pango_units_from_double(box.height));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}

/* Laid out apart from `cr`, so that a piece that turns or shrinks asks Pango for no new font. */
static PangoLayout *new_layout(void) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  PangoLayout *layout = pango_layout_new(context);
  g_object_unref(context);
  return layout;
}

/* Figures have no descenders, so they look centred only when their ink is. */
static double middle_of(PangoLayout *layout, const char *text, RkRect used) {
  if (text[strspn(text, "0123456789?")] != '\0')
    return rk_rect_center_y(used);
  PangoRectangle ink;
  pango_layout_get_extents(layout, &ink, NULL);
  return pango_units_to_double(ink.y + ink.height / 2);
}

void rk_paint_label(cairo_t *cr, const RkPalette *palette, const char *text, RkRect box,
                    RkLabelStyle style) {
  static const double slack_before[] = {
      [RK_ALIGN_CENTER] = 0.5,
      [RK_ALIGN_LEFT] = 0,
      [RK_ALIGN_RIGHT] = 1,
  };
  if (text == NULL || text[0] == '\0' || rk_rect_is_empty(box) || !(style.size > 0))
    return;
  PangoLayout *layout = new_layout();
  pango_layout_set_text(layout, text, -1);
  if (style.wraps)
    fit_paragraph(layout, palette, box, style);
  else
    fit_line(layout, palette, box, style);

  const RkRect used = extents(layout);
  rk_set_color(cr, style.color);
  cairo_move_to(cr, box.x + (box.width - used.width) * slack_before[style.align] - used.x,
                rk_rect_center_y(box) - middle_of(layout, text, used));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  g_object_unref(layout);
}

void rk_label_copy(char *array, size_t size, const char *text) {
  memset(array, 0, size);
  rk_span_copy(rk_span(text != NULL ? text : ""), array, size);
}
