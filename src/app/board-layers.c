#include "app/board-layers.h"

#include <math.h>
#include <string.h>

#include "app/style.h"

typedef struct {
  GtkWidget *area;
  RkLayer layer; /* its bounds are relative to the area, so that moving it changes nothing */
  GdkRectangle place;
  cairo_surface_t *pixels;
} Sheet;

struct RkLayers {
  GtkWidget *board;
  GPtrArray *shown; /* Sheet, back to front */
  GPtrArray *spare;
};

static void empty_sheet(Sheet *sheet) {
  g_clear_pointer(&sheet->pixels, cairo_surface_destroy);
  g_clear_pointer(&sheet->layer.data, g_free);
  sheet->layer.paint = NULL;
}

static void free_sheet(gpointer data, gpointer unused) {
  Sheet *sheet = data;
  empty_sheet(sheet);
  gtk_widget_unparent(sheet->area);
  g_free(sheet);
}

static void paint_pixels(Sheet *sheet) {
  const int scale = gtk_widget_get_scale_factor(sheet->area);
  const RkPalette palette = rk_style_palette();
  const RkRect bounds = sheet->layer.bounds;
  sheet->pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sheet->place.width * scale,
                                             sheet->place.height * scale);
  cairo_surface_set_device_scale(sheet->pixels, scale, scale);
  cairo_t *cr = cairo_create(sheet->pixels);
  cairo_translate(cr, bounds.x, bounds.y);
  sheet->layer.paint(cr, bounds.width, bounds.height, &palette, sheet->layer.data);
  cairo_destroy(cr);
}

/* GTK replays what is drawn here whenever anything near it changes, so it is one plain copy. */
static void draw_sheet(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  Sheet *sheet = data;
  if (sheet->layer.paint == NULL)
    return;
  if (sheet->pixels == NULL)
    paint_pixels(sheet);
  cairo_set_source_surface(cr, sheet->pixels, 0, 0);
  cairo_paint(cr);
}

static Sheet *take_spare(RkLayers *self) {
  if (self->spare->len > 0)
    return g_ptr_array_steal_index_fast(self->spare, self->spare->len - 1);
  Sheet *sheet = g_new0(Sheet, 1);
  sheet->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target", FALSE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sheet->area), draw_sheet, sheet, NULL);
  gtk_widget_set_parent(sheet->area, self->board);
  return sheet;
}

RkLayers *rk_layers_new(GtkWidget *board) {
  RkLayers *self = g_new(RkLayers, 1);
  *self = (RkLayers){board, g_ptr_array_new(), g_ptr_array_new()};
  return self;
}

void rk_layers_free(RkLayers *self) {
  g_ptr_array_extend_and_steal(self->spare, self->shown);
  g_ptr_array_foreach(self->spare, free_sheet, NULL);
  g_ptr_array_unref(self->spare);
  g_free(self);
}

static GdkRectangle enclose(RkRect bounds) {
  const int x = (int)floor(bounds.x);
  const int y = (int)floor(bounds.y);
  return (GdkRectangle){x, y, (int)ceil(bounds.x + bounds.width) - x,
                        (int)ceil(bounds.y + bounds.height) - y};
}

static RkRect within_pixel(RkRect bounds) {
  return (RkRect){bounds.x - floor(bounds.x), bounds.y - floor(bounds.y), bounds.width,
                  bounds.height};
}

static gboolean looks_like(const Sheet *sheet, const RkLayer *layer) {
  const RkLayer *own = &sheet->layer;
  const RkRect bounds = within_pixel(layer->bounds);
  return own->paint == layer->paint && own->size == layer->size && own->bounds.x == bounds.x &&
         own->bounds.y == bounds.y && own->bounds.width == bounds.width &&
         own->bounds.height == bounds.height &&
         (own->size == 0 || memcmp(own->data, layer->data, own->size) == 0);
}

/* Prefers a sheet that is already in place, so that equal pieces do not trade places. */
static Sheet *take_match(GPtrArray *sheets, const RkLayer *layer) {
  const GdkRectangle place = enclose(layer->bounds);
  guint match = sheets->len;
  for (guint i = 0; i < sheets->len; i++) {
    const Sheet *sheet = sheets->pdata[i];
    if (!looks_like(sheet, layer))
      continue;
    match = i;
    if (gdk_rectangle_equal(&sheet->place, &place))
      break;
  }
  return match < sheets->len ? g_ptr_array_steal_index(sheets, match) : NULL;
}

static void give_layer(Sheet *sheet, const RkLayer *layer) {
  empty_sheet(sheet);
  sheet->layer = *layer;
  sheet->layer.bounds = within_pixel(layer->bounds);
  sheet->layer.data = g_memdup2(layer->data, layer->size);
  gtk_widget_set_child_visible(sheet->area, TRUE);
  gtk_widget_queue_draw(sheet->area);
}

void rk_layers_show(RkLayers *self, const RkCanvas *canvas) {
  g_autoptr(GPtrArray) old = g_steal_pointer(&self->shown);
  self->shown = g_ptr_array_sized_new(canvas->layers->len);
  for (guint i = 0; i < canvas->layers->len; i++)
    g_ptr_array_add(self->shown, take_match(old, &g_array_index(canvas->layers, RkLayer, i)));

  for (guint i = 0; i < canvas->layers->len; i++) {
    const RkLayer *layer = &g_array_index(canvas->layers, RkLayer, i);
    if (self->shown->pdata[i] == NULL) {
      self->shown->pdata[i] = old->len > 0 ? g_ptr_array_steal_index(old, 0) : take_spare(self);
      give_layer(self->shown->pdata[i], layer);
    }
    Sheet *sheet = self->shown->pdata[i];
    sheet->layer.clip = layer->clip;
    sheet->place = enclose(layer->bounds);
  }

  for (guint i = 0; i < old->len; i++) {
    Sheet *sheet = old->pdata[i];
    empty_sheet(sheet);
    gtk_widget_set_child_visible(sheet->area, FALSE);
    g_ptr_array_add(self->spare, sheet);
  }
}

void rk_layers_allocate(RkLayers *self) {
  for (guint i = 0; i < self->shown->len; i++) {
    const Sheet *sheet = self->shown->pdata[i];
    gtk_widget_measure(sheet->area, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(sheet->area, &sheet->place, -1);
  }
}

void rk_layers_forget(RkLayers *self) {
  for (guint i = 0; i < self->shown->len; i++)
    empty_sheet(self->shown->pdata[i]);
}

/* To find what changed, GTK pairs the nodes of two frames by their position, but takes any two
 * clips for a pair. So a sheet is clipped only if it has to be. */
void rk_layers_snapshot(RkLayers *self, GtkSnapshot *snapshot) {
  const GdkRectangle board = {0, 0, gtk_widget_get_width(self->board), gtk_widget_get_height(self->board)};
  for (guint i = 0; i < self->shown->len; i++) {
    const Sheet *sheet = self->shown->pdata[i];
    const GdkRectangle clip = enclose(sheet->layer.clip);
    GdkRectangle shown;
    gdk_rectangle_intersect(&clip, &sheet->place, &shown);
    const gboolean is_cut = !gdk_rectangle_equal(&shown, &sheet->place) && !gdk_rectangle_equal(&clip, &board);
    if (is_cut)
      gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT((float)clip.x, (float)clip.y,
                                                           (float)clip.width, (float)clip.height));
    gtk_widget_snapshot_child(self->board, sheet->area, snapshot);
    if (is_cut)
      gtk_snapshot_pop(snapshot);
  }
}
