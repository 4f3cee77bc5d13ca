#include "app/figure.h"

#include "app/style.h"

typedef struct {
  void (*compose)(RkCanvas *canvas);
  RkPaint paint;
  void *data;
} Figure;

static void free_figure(gpointer data) {
  g_free(((Figure *)data)->data);
  g_free(data);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Figure *figure = data;
  const RkPalette palette = rk_style_palette();
  if (figure->compose == NULL) {
    figure->paint(cr, width, height, &palette, figure->data);
    return;
  }
  g_autoptr(RkCanvas) canvas = rk_canvas_new(width, height);
  figure->compose(canvas);
  rk_canvas_paint(canvas, cr, &palette);
}

static GtkWidget *new_area(Figure figure, int height, const char *description) {
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "content-height", height, "hexpand", TRUE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(&figure, sizeof figure),
                                 free_figure);
  gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                 -1);
  rk_style_watch(area, gtk_widget_queue_draw);
  return area;
}

GtkWidget *rk_figure_new(RkPaint paint, const void *data, size_t size, int height,
                         const char *description) {
  return new_area((Figure){.paint = paint, .data = g_memdup2(data, size)}, height, description);
}

GtkWidget *rk_figure_new_composed(void (*compose)(RkCanvas *canvas), int height,
                                  const char *description) {
  return new_area((Figure){.compose = compose}, height, description);
}
