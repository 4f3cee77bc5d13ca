#include "app/common/board/canvas-area.h"

#include <math.h>

#include "app/common/system/compat.h"
#include "app/common/system/memory.h"
#include "app/common/system/style.h"
#include "draw/sprites.h"

/* Room round the canvas, whose edges move to the nearest pixel. */
#define MARGIN 1

/* How the display's pixels lie on the area. At 125% most of its points fall between two. */
typedef struct {
  double scale;
  RkPoint corner; /* of the pixel that is nearest to the canvas's own corner */
} Grid;

struct _RkCanvasArea {
  GtkDrawingArea parent_instance;
  RkCanvas *canvas;
  RkSprites *sprites; /* NULL until it is drawn, and while it is out of sight */
  Grid grid;          /* as it was last drawn */
};

G_DEFINE_FINAL_TYPE(RkCanvasArea, rk_canvas_area, GTK_TYPE_DRAWING_AREA)

static GdkSurface *surface_of(GtkWidget *widget) {
  return gtk_native_get_surface(gtk_widget_get_native(widget));
}

static Grid find_grid(GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native(widget);
  const double scale = rk_compat_surface_scale(surface_of(widget));
  RkPoint place = {0};
  graphene_point_t in_window = {0};
  gtk_native_get_surface_transform(native, &place.x, &place.y);
  if (gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(MARGIN, MARGIN),
                               &in_window))
    place = (RkPoint){place.x + (double)in_window.x, place.y + (double)in_window.y};
  return (Grid){scale,
                {MARGIN + round(place.x * scale) / scale - place.x,
                 MARGIN + round(place.y * scale) / scale - place.y}};
}

static void forget_sprites(RkCanvasArea *self) {
  g_clear_pointer(&self->sprites, rk_sprites_free);
  rk_memory_release_soon();
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  RkCanvasArea *self = RK_CANVAS_AREA(area);
  const Grid grid = find_grid(GTK_WIDGET(area));
  if (self->sprites == NULL || grid.scale != self->grid.scale) {
    const RkPalette palette = rk_style_palette();
    forget_sprites(self);
    self->sprites = rk_sprites_new(&palette, grid.scale);
  }
  self->grid = grid;
  cairo_translate(cr, grid.corner.x, grid.corner.y);
  cairo_scale(cr, 1 / grid.scale, 1 / grid.scale);
  if (self->canvas != NULL)
    rk_sprites_draw(self->sprites, self->canvas, cr);
}

/* GTK would reuse the last drawing on another display, or in another place in the window. */
static void follow_grid(RkCanvasArea *self) {
  const Grid grid = find_grid(GTK_WIDGET(self));
  if (grid.scale != self->grid.scale || grid.corner.x != self->grid.corner.x ||
      grid.corner.y != self->grid.corner.y)
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void repaint_all(GtkWidget *widget) {
  forget_sprites(RK_CANVAS_AREA(widget));
  gtk_widget_queue_draw(widget);
}

RkCanvasArea *rk_canvas_area_new(void) {
  return g_object_new(RK_TYPE_CANVAS_AREA, "can-target", FALSE, NULL);
}

void rk_canvas_area_allocate(RkCanvasArea *self, int width, int height) {
  const GtkAllocation place = {-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN};
  gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(GTK_WIDGET(self), &place, -1);
}

void rk_canvas_area_show(RkCanvasArea *self, RkCanvas *canvas) {
  g_return_if_fail(canvas != NULL);
  if (self->canvas == NULL || !rk_canvases_look_alike(self->canvas, canvas))
    gtk_widget_queue_draw(GTK_WIDGET(self));
  g_clear_pointer(&self->canvas, rk_canvas_free);
  self->canvas = canvas;
}

const RkCanvas *rk_canvas_area_get_canvas(RkCanvasArea *self) {
  return self->canvas;
}

static void rk_canvas_area_resize(GtkDrawingArea *area, int width, int height) {
  rk_memory_release_soon();
}

static void rk_canvas_area_map(GtkWidget *widget) {
  static const char *const signals[] = {"layout", "notify::scale", "notify::scale-factor"};
  GTK_WIDGET_CLASS(rk_canvas_area_parent_class)->map(widget);
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_connect_data(surface_of(widget), signals[i], G_CALLBACK(follow_grid), widget, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void rk_canvas_area_unmap(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(surface_of(widget), widget);
  repaint_all(widget);
  GTK_WIDGET_CLASS(rk_canvas_area_parent_class)->unmap(widget);
}

static void rk_canvas_area_finalize(GObject *object) {
  g_clear_pointer(&RK_CANVAS_AREA(object)->canvas, rk_canvas_free);
  G_OBJECT_CLASS(rk_canvas_area_parent_class)->finalize(object);
}

static void rk_canvas_area_class_init(RkCanvasAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = rk_canvas_area_finalize;
  GTK_DRAWING_AREA_CLASS(klass)->resize = rk_canvas_area_resize;
  widget_class->map = rk_canvas_area_map;
  widget_class->unmap = rk_canvas_area_unmap;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void rk_canvas_area_init(RkCanvasArea *self) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  rk_style_watch(GTK_WIDGET(self), repaint_all);
}
