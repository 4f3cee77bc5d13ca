#include "app/common/widgets/figure.h"

#include <math.h>

#include "app/common/system/style.h"
#include "app/common/widgets/widgets.h"

/* Up to this size of text, in pixels, a figure is painted as it is. */
#define USUAL_TEXT_SIZE 15.0

G_DECLARE_FINAL_TYPE(RkFigure, rk_figure, RK, FIGURE, GtkDrawingArea)

struct _RkFigure {
  GtkDrawingArea parent_instance;
  void (*compose)(RkCanvas *canvas);
  RkPaint paint;
  void *data;
  size_t size;
  int height;
  gboolean is_square;
};

G_DEFINE_FINAL_TYPE(RkFigure, rk_figure, GTK_TYPE_DRAWING_AREA)

/* A figure grows with the text around it, for large text and for a projector. */
static double zoom_of(GtkWidget *widget) {
  PangoContext *context = gtk_widget_get_pango_context(widget);
  const PangoFontDescription *font = pango_context_get_font_description(context);
  double size = pango_units_to_double(pango_font_description_get_size(font));
  if (!pango_font_description_get_size_is_absolute(font))
    size *= 96.0 / 72;
  return fmax(1, size / USUAL_TEXT_SIZE);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const RkFigure *self = RK_FIGURE(area);
  const RkPalette palette = rk_style_palette();
  const double zoom = zoom_of(GTK_WIDGET(area));
  cairo_scale(cr, zoom, zoom);
  if (self->compose == NULL) {
    self->paint(cr, width / zoom, height / zoom, &palette, self->data);
    return;
  }
  g_autoptr(RkCanvas) canvas = rk_canvas_new(width / zoom, height / zoom);
  self->compose(canvas);
  rk_canvas_paint(canvas, cr, &palette);
}

static void rk_figure_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline) {
  const int height = (int)round(RK_FIGURE(widget)->height * zoom_of(widget));
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL || RK_FIGURE(widget)->is_square ? height : 0;
}

static void rk_figure_finalize(GObject *object) {
  g_free(RK_FIGURE(object)->data);
  G_OBJECT_CLASS(rk_figure_parent_class)->finalize(object);
}

static void rk_figure_class_init(RkFigureClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_figure_finalize;
  GTK_WIDGET_CLASS(klass)->measure = rk_figure_measure;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void rk_figure_init(RkFigure *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  rk_style_watch(GTK_WIDGET(self), gtk_widget_queue_draw);
}

GtkWidget *rk_figure_new_blank(void) {
  return g_object_new(rk_figure_get_type(), NULL);
}

void rk_figure_set(GtkWidget *figure, const RkFigureSpec *spec) {
  g_return_if_fail(spec != NULL && spec->paint != NULL);
  RkFigure *self = RK_FIGURE(figure);
  rk_widget_set_name(figure, spec->description);
  if (self->paint == spec->paint && self->height == spec->height && self->size == spec->size &&
      memcmp(self->data, spec->data, spec->size) == 0)
    return;
  if (self->height != spec->height || self->is_square != spec->is_square)
    gtk_widget_queue_resize(figure);
  gtk_widget_queue_draw(figure);
  g_free(self->data);
  self->paint = spec->paint;
  self->data = g_memdup2(spec->data, spec->size);
  self->size = spec->size;
  self->height = spec->height;
  self->is_square = spec->is_square;
  gtk_widget_set_hexpand(figure, !spec->is_square);
}

GtkWidget *rk_figure_new(const RkFigureSpec *spec) {
  GtkWidget *figure = rk_figure_new_blank();
  rk_figure_set(figure, spec);
  return figure;
}

GtkWidget *rk_figure_new_composed(void (*compose)(RkCanvas *canvas), int height,
                                  const char *description) {
  GtkWidget *figure = rk_figure_new_blank();
  RK_FIGURE(figure)->compose = compose;
  RK_FIGURE(figure)->height = height;
  rk_widget_set_name(figure, description);
  return figure;
}
